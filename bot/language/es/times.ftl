## What people type for times and places, with | between. Every language's are understood.

schedule-on = activar | activa | sí
schedule-off = desactivar | desactiva | parar | cancelar | nunca
schedule-at = a las | a la | en | hora | horas | hora de | en punto | cada día | todos los días
schedule-am = de la mañana | por la mañana | de la madrugada
schedule-noon = mediodía | al mediodía | del mediodía
schedule-pm = de la tarde | por la tarde
schedule-night = de la noche | por la noche
schedule-midnight = medianoche | a medianoche
period-today = hoy | día | de hoy
period-week = semana | esta semana | semanal
period-month = mes | mensual | 30 días
period-season = temporada | esta temporada | este mes
period-last = anterior | temporada anterior | temporada pasada | mes pasado
period-all = todo | siempre | desde siempre | histórico

## Each is named for a city that has a time zone of its own.

zone-utc = greenwich
zone-london = londres | reino unido
zone-berlin = alemania
zone-paris = parís | francia
zone-madrid = españa | sevilla | valencia
zone-rome = roma | italia
zone-moscow = moscú
zone-kolkata = nueva delhi
zone-shanghai = pekín | shanghái
zone-hong-kong = hongkong
zone-taipei = taipéi
zone-singapore = singapur
zone-tokyo = tokio | japón
zone-seoul = seúl | corea
zone-sydney = sídney
zone-new-york = nueva york
zone-chicago = san antonio
zone-denver = colorado
zone-los-angeles = los ángeles | california
zone-toronto = ontario
zone-vancouver = columbia británica
zone-sao-paulo = san pablo | río de janeiro
zone-kyiv = ucrania
zone-minsk = bielorrusia
zone-yekaterinburg = ekaterimburgo
zone-novosibirsk = { "" }
zone-vladivostok = { "" }
zone-almaty = kazajistán
zone-tashkent = taskent
zone-mexico-city = méxico | ciudad de méxico | cdmx | guadalajara
zone-bogota = bogotá | colombia | medellín
zone-lima = perú
zone-santiago = chile | santiago de chile
zone-buenos-aires = argentina

## Days and months, for /daily and /top.

date-today = hoy | de hoy
date-yesterday = ayer | de ayer
date-ereyesterday = anteayer | antier | antes de ayer
date-tomorrow = mañana
date-monday = lunes | el lunes
date-tuesday = martes | el martes
date-wednesday = miércoles | el miércoles
date-thursday = jueves | el jueves
date-friday = viernes | el viernes
date-saturday = sábado | el sábado
date-sunday = domingo | el domingo
date-jan = enero | ene
date-feb = febrero
date-mar = marzo
date-apr = abril | abr
date-may = mayo
date-jun = junio
date-jul = julio
date-aug = agosto
date-sep = septiembre | setiembre
date-oct = octubre
date-nov = noviembre
date-dec = diciembre | dic
