## What people type for times and places, with | between. Every language's are understood.

schedule-on = вкл | включить | включи | да
schedule-off = выкл | выключить | выключи | отключить | отключи | стоп | нет
schedule-at = в | во | по | час | часа | часов | время | времени | каждый день | ежедневно
schedule-am = утра | утром
schedule-noon = полдень
schedule-pm = дня | днём | вечера | вечером
schedule-night = ночи | ночью
schedule-midnight = полночь
period-today = сегодня | день | за сегодня | за день
period-week = неделя | неделю | за неделю
period-month = месяц | за месяц | 30 дней
period-season = сезон | этот сезон | этот месяц
period-last = прошлый | прошлый сезон | прошлый месяц
period-all = всё | всё время | за всё время

## Each is named for a city that has a time zone of its own.

zone-utc = гринвич~
zone-london = лондон~
zone-berlin = берлин~ | германи~
zone-paris = париж~ | франци~
zone-madrid = мадрид~ | испани~
zone-rome = рим | риме | риму | итали~
zone-moscow = москв~ | мск | московск~ | питер~ | петербург~ | санкт-петербург~ | спб | казан~
zone-kolkata = инди~ | дели
zone-shanghai = кита~ | пекин~ | шанха~
zone-hong-kong = гонконг~
zone-taipei = тайбэ~ | тайван~
zone-singapore = сингапур~
zone-tokyo = токио | япони~
zone-seoul = сеул~
zone-sydney = сидне~
zone-new-york = нью-йорк~
zone-chicago = чикаго
zone-denver = денвер~
zone-los-angeles = лос-анджелес~
zone-toronto = торонто
zone-vancouver = ванкувер~
zone-sao-paulo = сан-паулу
zone-kyiv = киев~ | украин~
zone-minsk = минск~ | беларус~
zone-yekaterinburg = екатеринбург~ | екб | челябинск~ | уфа | пермь
zone-novosibirsk = новосибирск~
zone-vladivostok = владивосток~ | хабаровск~
zone-almaty = алматы | алма-ата | астан~ | казахстан~
zone-tashkent = ташкент~ | узбекистан~
zone-mexico-city = мехико
zone-bogota = богота
zone-lima = лима
zone-santiago = сантьяго
zone-buenos-aires = буэнос-айрес~

## Days and months, for /daily and /top.

date-today = сегодня | сегодняшний
date-yesterday = вчера | вчерашний | за вчера
date-ereyesterday = позавчера | позавчерашний
date-tomorrow = завтра | завтрашний
date-monday = понедельник | пн
date-tuesday = вторник | вт
date-wednesday = среда | среду | ср
date-thursday = четверг | чт
date-friday = пятница | пятницу | пт
date-saturday = суббота | субботу | сб
date-sunday = воскресенье | вс
date-jan = январь | января | янв
date-feb = февраль | февраля | фев
date-mar = март | марта
date-apr = апрель | апреля | апр
date-may = май | мая
date-jun = июнь | июня
date-jul = июль | июля
date-aug = август | августа | авг
date-sep = сентябрь | сентября | сен
date-oct = октябрь | октября | окт
date-nov = ноябрь | ноября | ноя
date-dec = декабрь | декабря | дек
