## Plain words, with | between. Every language's are understood, and the longest phrase wins.

wish-start =
    hola | holi | buenas | buenos días | buen día | buenas tardes | buenas noches | qué tal |
    empezar | comenzar
wish-help =
    ayuda | ayúdame | comandos | opciones | instrucciones | explica | explícame |
    qué puedes hacer | qué sabes hacer | qué haces | quién eres | qué es | cómo funciona |
    cómo se juega | cómo se usa | cómo juego | no entiendo | qué hago | y ahora qué
wish-maze = laberinto | uno | crea | crear | genera | generar
wish-mazes = laberintos
wish-another =
    { filler-new } | más | uno más | otra vez | de nuevo | siguiente | al azar | aleatorio |
    sorpréndeme
wish-another-harder =
    más difícil | más complicado | demasiado fácil | es muy fácil | está muy fácil |
    es demasiado fácil | siguiente nivel | sube el nivel
wish-another-easier =
    más fácil | más sencillo | menos difícil | no tan difícil | demasiado difícil |
    es muy difícil | está muy difícil | es demasiado difícil
wish-another-bigger = más grande | demasiado pequeño
wish-another-smaller = más pequeño | más chico | demasiado grande
wish-another-play = nueva partida | otra partida | nuevo juego | otro juego | jugar otra vez
wish-play = jugar | juego | juguemos | a jugar | vamos a jugar | partida | continuar
wish-hint =
    pista | pistas | me perdí | me atasqué | estoy perdid~ | estoy atascad~ | por dónde |
    por dónde voy | no encuentro la salida | no me sale
wish-undo = deshacer | deshaz | atrás | volver | retrocede | ups
wish-giveup = me rindo | rendirme | rendirse | abandono
wish-stop = parar | basta | cancelar | salir | olvídalo | adiós | chao | chau | hasta luego
wish-shortest =
    resuelve | resuélvelo | resolver | resolverlo | solución | respuesta | camino más corto |
    ruta más corta | la salida | el camino | la ruta | dónde está la salida | cómo se resuelve |
    cómo salgo | cuál es la solución | cuál es la respuesta | tiene solución |
    ayúdame a resolverlo
wish-solve = algoritmo | algoritmos
wish-path = búsqueda
wish-allpaths =
    todas las rutas | todos los caminos | todas las soluciones | cuántas rutas | cuántos caminos |
    cuántas soluciones
wish-info = información | detalles | qué dificultad tiene | qué tan difícil es
wish-mine =
    mi laberinto | el mío | resuelve el mío | resuelve mi laberinto | resolver mi laberinto |
    foto | captura | subir
wish-shapes = formas | figuras | tipos | otras formas
wish-daily = laberinto del día | del día | hoy | diario | reto diario
wish-daily-on = suscribirme | suscríbeme | cada día | todos los días
wish-daily-off = darme de baja | cancelar suscripción
wish-race = carrera | competir | competencia | competición | con amigos | empezar carrera
wish-endrace = terminar carrera | terminar la carrera | termina la carrera | parar la carrera
wish-top = clasificación | tabla de posiciones | marcador | puntuaciones
wish-stats = estadísticas | mis estadísticas | racha | perfil | mis puntos
wish-print = imprimir | imprime | imprímelo | imprimirlo | imprimible | descargar
wish-print-book = libro | librito | cuadernillo
wish-print-worksheet = ficha | fichas
wish-share = compartir | comparte | compártelo | enlace | invitar
wish-language = idioma | idiomas | cambiar idioma | cambiar de idioma | ajustes
wish-language-en = inglés | en inglés | habla inglés | habla en inglés
wish-language-es = español | castellano | en español | habla español | habla en español
wish-language-ru = ruso | en ruso | habla ruso
wish-language-zh = chino | en chino | habla chino

wanted-rows = filas | de alto
wanted-columns = columnas | de ancho
wanted-routes = rutas | caminos | soluciones
wanted-routes-one = una ruta | una sola ruta | un solo camino | una sola solución | solución única
wanted-routes-none = sin salida | irresoluble
wanted-heart = san valentín | día de los enamorados
wanted-small = pequeñ~ | chiquit~ | { wish-another-smaller }
wanted-big = grande | grandes | { wish-another-bigger }
wanted-huge = enorme | enormes | gigante | gigantes | muy grande | grandísimo
wanted-easy =
    facilit~ | facilísimo | principiante~ | infantil~ | no muy difícil~ | que no sea difícil |
    que no sea muy difícil | { wish-another-easier }
wanted-medium = dificultad media | moderado | no muy fácil
wanted-hard = complicad~ | complej~ | desafiante~ | avanzad~ | { wish-another-harder }
wanted-insane =
    muy difícil~ | dificilísimo | súper difícil | superdifícil | el más difícil | imposible |
    experto | expertos

polite-words = por favor | porfa | porfavor | porfis | xfa | gracias | muchas gracias
filler-maze = laberinto | laberintos
filler-new = nuevo | nueva | otro | otra | diferente | distinto
filler-words =
    un | una | unos | unas | el | los | las | la | lo | al | del | de | mi | mis | tu | su | nos |
    nuestro | nuestra | este | esto | ese | eso | algo | algún | que | con | en | para | por |
    ahora | ya | pues | vale | muy | poco | sea | quiero | quisiera | queremos | necesito |
    puedes | podrías | puedo | me gustaría | haz | hazme | hazlo | hacer | hacerme | dame | dar |
    darme | muestra | muéstrame | enséñame | ver | envía | envíame | manda | mándame | dibuja |
    encuentra | ve | gira | hacia | nivel | dificultad | modo | tamaño | forma de

way-up = arriba | sube
way-down = abajo | baja
way-left = izquierda | izq
way-right = derecha | der
