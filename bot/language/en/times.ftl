## What people type for times and places, with | between. Every language's are understood.

schedule-on = on | start | enable | yes
schedule-off = off | stop | disable | no | cancel | never
schedule-at = at | in | time | every day | each day | daily | o'clock | o’clock
schedule-am = am | a.m. | a.m | in the morning | morning
schedule-noon = noon | midday
schedule-pm = pm | p.m. | p.m | in the afternoon | in the evening
schedule-night = at night | tonight
schedule-midnight = midnight
period-today = day | daily
period-week = this week | weekly
period-month = 30 days | monthly
period-season = this season | this month
period-last = last season | last month | previous
period-all = all time | ever

## Each is named for a city that has a time zone of its own.

zone-utc = gmt | z
zone-london = uk | bst | england | manchester
zone-berlin = germany | cet | cest | munich | hamburg | frankfurt | cologne
zone-paris = france
zone-madrid = spain | barcelona
zone-rome = italy | milan
zone-moscow = msk | saint petersburg | st petersburg
zone-kolkata = india | delhi | new delhi | mumbai | bangalore | bengaluru
zone-shanghai = china | beijing | shenzhen | guangzhou
zone-hong-kong = hk
zone-taipei = taiwan
zone-singapore = sgt
zone-tokyo = jst | osaka
zone-seoul = korea | kst
zone-sydney = aest | aedt
zone-new-york = et | est | edt | nyc | boston | washington | miami | atlanta
zone-chicago = ct | houston | dallas | austin
zone-denver = mt | mst | mdt
zone-los-angeles = pt | pst | pdt | la | san francisco | seattle
zone-toronto = ottawa
zone-vancouver = british columbia
zone-sao-paulo = são paulo | rio | rio de janeiro
zone-kyiv = ukraine
zone-minsk = belarus
zone-yekaterinburg = ekaterinburg
zone-novosibirsk = { "" }
zone-vladivostok = khabarovsk
zone-almaty = astana
zone-tashkent = uzbekistan
zone-mexico-city = guadalajara
zone-bogota = colombia
zone-lima = peru
zone-santiago = chile
zone-buenos-aires = argentina

## Days and months, for /daily and /top.

date-today = today | today's | today’s
date-yesterday = yesterday | yesterday's | yesterday’s | last | previous
date-ereyesterday = the day before yesterday | day before yesterday
date-tomorrow = tomorrow | next
date-monday = mon | last monday
date-tuesday = tue | last tuesday
date-wednesday = wed | last wednesday
date-thursday = thu | last thursday
date-friday = fri | last friday
date-saturday = sat | last saturday
date-sunday = sun | last sunday
date-jan = january
date-feb = february
date-mar = march
date-apr = april
date-may = may
date-jun = june
date-jul = july
date-aug = august
date-sep = september
date-oct = october
date-nov = november
date-dec = december
