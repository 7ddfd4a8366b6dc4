## The words of a request for a maze, with | between. These are matched, and never shown.
## A message is read in one language, and its words here win over those of the other files.

cue-maze =
    laberinto | laberintos | laberinto~ | laberintit~ | laverinto~ | labirinto~ | laberito |
    lavirinto | acertijo~ | pasatiempo~ | un buen laberinto
cue-existing =
    este laberinto | ese laberinto | estos laberintos | último laberinto | laberinto anterior |
    tu laberinto | mi laberinto | el laberinto es | el laberinto está | el laberinto era |
    buen laberinto | resolví | resolvió | terminé | terminó | gracias por | encantó | encantaron |
    gustó | gustaron
cue-want =
    haz | hazme | hazle | haznos | hacer | hacerme | hacerle | haces | dame | darme | das |
    envía | envíame | manda | mándame | crea | créame | crear | dibuja | dibújame | genera |
    prepara | prepárame | quiero | quiere | queremos | quisiera | quería | necesito | necesita |
    necesitamos | me gustaría | puedes | podrías | busco | tienes | algo | otro
cue-not = no | sin | ni | nunca | odio | odia | basta | deja de
cue-answers = respuesta | respuesta~ | solución | soluciones | solucionario
cue-print =
    imprimir | imprimirlo | imprimir~ | imprime | imprímelo | imprime~ | imprímeme | imprimible |
    imprimible~ | impreso~ | pdf | papel | colorear | pintar
cue-book = libro | libro~ | librito | librito~ | cuaderno~ | cuadernillo | cuadernillo~ | cuadernito~
cue-worksheet = ficha | fichas | hoja~ de trabajo | hoja~ de ejercicios | hoja~ de actividades
cue-play = jugar
cue-sheets = página~ | hoja~ | copias
cue-counter = diferentes | distintos | distintas
cue-by = x | × | por | *

cue-for = para
cue-called = se llama | llamad~ | nombre | de nombre | nombre es | nombre de | me llamo
cue-spelling = que diga | que ponga | la palabra | la letra | las letras | forma del nombre
cue-child =
    para peques | niño | niña | niños | niñas | niñit~ | nene~ | nena~ | hijo | hija | hijos |
    hijas | hijit~ | nieto~ | nieta~ | nietecit~ | sobrin~ | sobrinit~ | peque | peques | chico |
    chica | chicos | chicas | hermanit~ | bebé | gemel~ | melliz~ | ahijad~ | mi pequeñ~ |
    niñ~ pequeñ~ | hij~ pequeñ~ | los más pequeños
cue-adult =
    para adultos | adultos | adult~ | esposa | esposo | marido | mujer | novia | novio |
    para mi mamá | para mi papá | para mi madre | para mi padre | para mi abuel~ | para mamá |
    para papá | amigo | amiga | colega | compañer~ | jefe | jefa | personas mayores |
    adultos mayores | adolescente~ | bachillerato | universidad
cue-pupils = alumn~ | estudiante~ | clase de | personas | invitad~
cue-whose = { "" }
cue-is = tiene | tienen | tengo | cumple | cumplirá | cumplió | va a cumplir | casi
cue-likes =
    gusta | gustan | encanta | encantan | adora | ama | fascina~ | fan de | loc~ por |
    obsesionad~ con | favorit~
cue-about = de | con | sobre | y | tema | temática | temático
cue-shaped = forma | forma de | con forma de | en forma de | que parezca | silueta | silueta de

cue-years = año | años | añit~ | y medio | .5
cue-aged = edad | edades | edad de
cue-to = a | – | o
cue-nth = º | ° | ª | er | ro | do | to | vo
cue-other =
    él | ella | ellos | ellas | le | les | me | te | se | ti | yo | nosotros | sus | es | son |
    está | todos | todas | cada | quien | pero | si | como | también | mucho | hola | divertid~ |
    bonit~ | lind~ | gratis | practicar | tarea | deberes | en casa | trabajo | trabajar |
    escuela | colegio | cole | clase | aula | maestr~ | profe~ | profesor~ | familia | mañana |
    tarde | noche | fin de semana | lunes | martes | miércoles | jueves | viernes | sábado |
    domingo | vacaciones | verano | viaje | en el coche | en el carro | en el auto | en el tren |
    en el avión | entretener~ | probar | ejemplo | terapia | motricidad | matemáticas | móvil |
    celular | impresora | lápiz | regalo | regalar~ | tarjeta | fiesta | día de la madre |
    día del padre | mamá | papá | abuel~ | herman~ | primaria | letras | palabras

## Each of these phrases has a value after its colon.

value-number =
    uno: 1 | dos: 2 | tres: 3 | cuatro: 4 | cinco: 5 | seis: 6 | siete: 7 | ocho: 8 | nueve: 9 |
    diez: 10 | once: 11 | doce: 12 | trece: 13 | catorce: 14 | quince: 15 | dieciséis: 16 |
    diecisiete: 17 | dieciocho: 18 | diecinueve: 19 | veinte: 20 | veintiún: 21 | veintidós: 22 |
    veintitrés: 23 | veinticuatro: 24 | veinticinco: 25 | veintiséis: 26 | veintisiete: 27 |
    veintiocho: 28 | veintinueve: 29 | treinta: 30 | treinta y dos: 32 | treinta y cinco: 35 |
    cuarenta: 40 | cincuenta: 50 | sesenta: 60 | setenta: 70 | ochenta: 80 | noventa: 90 |
    cien: 100 | docena de: 12 | media docena de: 6 | un par de: 2 | unos cuantos: 4 | algunos: 4 |
    varios: 5
value-ordinal =
    primer~: 1 | segund~: 2 | tercer~: 3 | cuart~: 4 | quint~: 5 | sext~: 6 | séptim~: 7 |
    octav~: 8 | noven~: 9 | décim~: 10
value-age =
    para escolares: 9 | guardería: 3 | maternal: 3 | preescolar~: 4 | prekínder: 4 |
    educación infantil: 4 | de infantil: 4 | párvulos: 4 | kínder: 5 | jardín de infantes: 5 |
    jardín de niños: 5 | niños de primaria: 8 | para primaria: 8 | secundaria: 12
value-school = grado: 5 | de primaria: 5 | básico: 5
value-name-ending = { "" }

## Things are found by the names of their emoji in Unicode's CLDR.

emoji-names =
    tren: 🚂 | trenecito: 🚂 | avión: ✈️ | camión: 🚚 | camión de bomberos: 🚒 | bomberos: 🚒 |
    excavadora: 🚜 | sirena: 🧜 | sirenita: 🧜 | hada: 🧚 | poni: 🐎 | caballito: 🐎 | osito: 🧸 |
    peluche: 🧸 | elefantito: 🐘 | patito: 🦆 | manzana: 🍎 | animal: 🦁 | zoo: 🦁 | zoológico: 🦁 |
    granja: 🐄 | monstruo: 👾 | mago: 🧙 | bruja: 🧙 | pelota: ⚽ | balón: ⚽ | bici: 🚲 | peces: 🐟 |
    ratón: 🐁 | música: 🎵 | boda: 💍 | carita feliz: 🙂
emoji-parts = cara de
emoji-endings = s | es | e
emotion-signs = 🙏 | 👍 | 😊 | 🤗 | 😘

thanks-words =
    gracias | grax | te lo agradezco | genial | buenísimo | excelente | qué bien | qué bonito |
    me encanta | me encantó | le encantó | buen trabajo | buen laberinto
