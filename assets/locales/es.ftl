# This text is model-written. CONTRIBUTING.md says how to correct it.

title = Buscaminas
title-practice = Buscaminas (práctica)
title-no-guess = Buscaminas (sin adivinar)
title-fair = Buscaminas (justo)
title-strict = Buscaminas (estricto)
title-daily = Buscaminas (tablero diario)
title-replay = Buscaminas (repetición)
title-analysis = Buscaminas (análisis)
title-training = Buscaminas (entrenamiento)
title-campaign = Buscaminas (campaña)
title-room = Buscaminas (con amigos)
title-not-saving = Buscaminas (no se guarda)
seconds = { $seconds } s
milliseconds = { $time } ms
pixels = { $length } px
verbatim = { $text }
decimal = { $whole },{ $decimals }
date = { $day }/{ $month }/{ $year }
date-and-time = { $date } { $hour }:{ $minute }
between-sentences = {" "}
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
between-items = ,{" "}

## Menus

menu-game = &Juego
menu-options = &Opciones
menu-coach = &Tutor
menu-help = &Ayuda
switch-open = Abrir
switch-flag = Bandera
item-new = &Nuevo
item-beginner = &Principiante
item-intermediate = &Intermedio
item-expert = &Experto
item-choose-game = Ele&gir partida...
item-today = &Hoy...
item-friends = &Jugar con amigos...
item-share = &Compartir
item-files = &Archivos
item-open = &Abrir repetición, tablero o imagen...
item-import = &Importar repeticiones...
item-save-game = &Guardar esta partida...
item-export-history = Exportar historial como &CSV...
item-back-up = &Hacer copia de seguridad...
item-restore = &Restaurar copia de seguridad...
item-history = Historial y &récords...
web-item-home-screen = Con&servar los récords aquí...
item-unfinished = &Partidas sin terminar...
item-watch-this-game = R&evisar esta partida
item-copy-link = Copiar tablero como &enlace
item-copy-code = Copiar tablero como &código
item-copy-pttacg = Copiar como enlace PTTAC&G
item-challenge = &Retar a un amigo
item-copy-position = Copiar posición como &texto
item-paste = &Pegar tablero o captura
item-hint = &Pista
item-odds = &Riesgo de mina
item-ask-cell = Consultar una &casilla
item-draft = &Boceto
item-autoplay = &Ver al solucionador
item-explaining = &Explicando cada paso
item-slow = &Lento
item-fast = &Rápido
item-fastest = Al &máximo
item-stop = &Detener
item-undo = Anular la &jugada
item-retry = Rein&tentar este tablero
item-unlock-aids = Desbloquear las a&yudas
item-learn = &Lecciones y problemas...
item-analysis = Tablero de &análisis
item-analyse-this = &Esta posición
item-analyse-empty = Un tablero &vacío
item-analyse-last = La úl&tima analizada
item-analyse-pasted = &Pegar posición o captura
item-analyse-file = &Abrir un archivo .mine...
item-analyse-total = &Minas y bordes...
item-read-picture = Leer una capt&ura...
item-pause = Pa&usa
item-best-times = Mej&ores tiempos...
item-statistics = Es&tadísticas...
item-exit = &Salir
item-settings = &Ajustes...
item-flag-mode = &Invertir abrir y bandera
item-keys = &Teclas...
item-zoom-in = A&cercar
item-zoom-out = A&lejar
item-fit = &Encajar el tablero
item-full-screen = &Pantalla completa
item-region-chord = &Abrir junto a los números completos
item-region-flag = Poner &bandera en las minas evidentes
item-region-clear = Quitar las &marcas
item-how-to-play = &Cómo jugar
item-about = &Acerca de Buscaminas

## Cards

status-not-saving = No se guarda
pause-title = En pausa
pause-click-or-press = Haz clic en el tablero o pulsa { $key } para seguir.
pause-tap = Toca el tablero para seguir.
button-resume = Seguir
result-won = Ganaste
result-record = Nuevo récord
result-lost = Pisaste una mina
result-faster = { $time } menos
result-slower = +{ $time }
result-tie = empate
result-cleared = { $percent } % despejado
result-saved = Guardado
result-best = Tu récord es { $time }
result-streak = { $wins } victorias seguidas
result-practice = Práctica: sin récord
result-paused = Esta partida se pausó, así que no cuenta como récord.
result-streak-ended = Así termina una racha de { $wins } victorias.
result-counting-guesses = Contando tus apuestas...
result-no-guesses = No adivinaste ni una vez.
result-lost-without-guess = No hiciste ninguna apuesta antes de esta jugada.
result-guesses = Hiciste { $guesses ->
        [one] 1 apuesta. La probabilidad de sobrevivir
       *[other] { $guesses } apuestas. La probabilidad de sobrevivir a todas
    } era de { $chance }.
result-guesses-ruled = Hiciste { $guesses ->
        [one] 1 apuesta. En Clásico, la probabilidad de sobrevivir
       *[other] { $guesses } apuestas. En Clásico, la probabilidad de sobrevivir a todas
    } sería de { $chance }.
result-slim-chance = menos de 0,1 %
result-unjudged = El tablero era demasiado complejo para evaluar { $moves } de tus jugadas.
result-strict = En el modo Estricto, una apuesta innecesaria siempre da con una mina.
result-difficulty = Dificultad: { $grade }{ $steps ->
    [0] {"."}
    [one] , con un paso difícil, que requiere más de dos números.
   *[other] , con { $steps } pasos difíciles, que requieren más de dos números.
}
result-best-speed = Es tu mejor velocidad: { $figure } 3BV/s.
result-best-efficiency = Es tu mejor eficiencia: un IOE de { $figure }.
result-best-no-flags = Es tu mejor tiempo sin banderas.
result-best-for-bbbv = Es tu mejor tiempo en un tablero con un 3BV de { $bbbv }.
button-challenge = Retar a un amigo
challenge-title = Un reto
challenge-friend = Tu amigo
challenge-start = { $name } ganó este tablero en { $time }.
challenge-how = Empieza por la casilla con ✓ y adelanta a su barra.
challenge-won = Tardaste menos
challenge-tied = Empate exacto
challenge-lost = Tu amigo tardó menos
challenge-helped = Despejado, con ayuda
challenge-invitation = Copia todo este mensaje, abre Buscaminas y elige Juego > Compartir > Pegar. ¿Puedes superar mi tiempo
challenge-link-copied = Enlace copiado. Envíaselo a un amigo para que compita contigo en este tablero.
challenge-code-copied = Código copiado. Envíaselo a un amigo para que lo pegue en el juego y compita contigo.
live-title = Esta partida
pace-you = Tú
pace-best = Tu récord
pace-to-beat = A batir: { $time }
pace-level = Empate
pace-ahead = { $time } de ventaja
pace-behind = { $time } de retraso
button-new-game = Nueva partida
button-review = Revisar
button-details = Detalles
button-all-figures = Más cifras
button-practise-mistake = Practicar tu error
daily-title = Tablero diario
daily-first-try = Todos reciben este tablero el { $date } (UTC), y solo tu primer intento registra un tiempo.
daily-again = Ya intentaste el tablero del { $date }, así que esto es práctica. Si lo despejas, mantienes tu racha.
daily-past = Este era el tablero del { $date }. Lo juegas con retraso, así que no suma a tu racha.
daily-cleared = Tablero diario despejado
daily-late = con retraso
daily-was-late = Jugado con retraso
daily-practice = práctica
daily-streak = { $days ->
    [one] 1 día de racha
   *[other] { $days } días de racha
}
daily-share-title = Buscaminas, tablero diario del { $date }
button-copy-result = Copiar resultado
toast-result-copied = Resultado copiado. No revela nada.
known-title = Tablero conocido
known-start = Este tablero ya se compartió o se jugó. Empieza por la casilla con ✓, como en aquella partida.
known-no-start = Las minas ya están puestas, así que hasta el primer clic puede dar con una.
known-mines-may-move = Las minas ya están puestas, pero en este modo se mueven cuando una apuesta lo exige.
known-practice = Esta partida es de práctica y no cuenta como récord.
ask-practice-title = ¿Seguir sin récord?
ask-practice = Una partida con ayuda, como una pista, ver el riesgo o anular una jugada, no cuenta como récord. La siguiente vuelve a contar. Solo se pregunta una vez.
ask-analyse-in-game = Durante una partida, analizar una posición cuenta como ayuda, así que esta partida no marcaría récord.
ask-try-title = ¿Gastar el intento de hoy?
ask-spend-try = Solo tu primer intento en un tablero diario registra un tiempo. Esto lo convertiría en práctica, y los siguientes no cuentan.
ask-end-try = Solo tu primer intento en un tablero diario registra un tiempo. Una partida nueva lo terminaría, y los siguientes no cuentan.
ask-give-up-title = ¿Abandonar tu partida?
ask-end-waiting = Tu partida sigue en espera, y esto la terminaría.
ask-end-for-import = Jugar ese tablero terminaría tu partida actual.
ask-end-for-retry = Volver a empezar este tablero terminaría tu partida actual.
ask-end-long = Llevas mucho tiempo en esta partida, y una nueva la terminaría.
button-give-up = Abandonar

## Today

today-title = Hoy
today-days = { $days ->
    [one] 1 día
   *[other] { $days } días
}
today-in-a-row = de racha.
today-best-run = Tu mejor racha es de { $days ->
    [one] 1 día
   *[other] { $days } días
}.
today-untried = Es de nivel Intermedio y no hay que adivinar. Solo tu primer intento registra un tiempo.
today-unfinished = Aún no has terminado tu primer intento.
today-tried = Tu primer intento terminó, pero despejar el tablero hoy aún cuenta para tu racha.
today-cleared = Lo despejaste en { $time }.
today-next-in-minutes = El próximo tablero llega en { $minutes } min.
today-next-in-hours = El próximo tablero llega en { $hours ->
    [one] 1 hora
   *[other] { $hours } horas
}.
today-calendar = Calendario
today-calendar-legend = Un día relleno es una victoria, con estrella si fue a la primera y sin ayuda. Un reloj es una victoria con retraso, y un punto, un tablero sin despejar.
today-mistakes-due = { $due ->
    [0] Ninguno pendiente
    [one] 1 pendiente
   *[other] { $due } pendientes
}
today-mistakes-why = Tus derrotas evitables vuelven como problemas.
today-played = Partidas de hoy
today-no-games = Aún no hay partidas
today-practice = { $games ->
    [one] 1 partida de práctica
   *[other] { $games } partidas de práctica
}
today-wins = { $wins ->
    [one] 1 victoria de { $games }
   *[other] { $wins } victorias de { $games }
}
today-best = Mejor en { $level }: { $time }
speed-figure = { $speed } 3BV/s
button-history = Historial
button-try-again = Reintentar
date-day = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
date-month = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
} de { $year }
date-weekday = { $day ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
speech-previous-month = Mes anterior
speech-next-month = Mes siguiente
speech-begun = empezado
speech-cleared = despejado
speech-cleared-late = despejado con retraso
speech-starred = despejado con estrella

## Servers

server-ask-address = Su dirección, como https://club.example. Déjala vacía para no usar ninguno.
server-bad-address = Eso no es la dirección de un servidor. Debe ser como https://club.example o http://192.168.1.5:8080.
server-nameless = Jugador { $number }
server-unreachable = El servidor { $host } no responde.
server-not-understood = Lo que responde en { $host } no es un servidor de Buscaminas.
refused-update-game = Este juego es más antiguo que el servidor { $host }. Actualiza el juego o recarga su página.
refused-update-server = El servidor { $host } es más antiguo que este juego. Pide a quien lo administra que lo actualice.
refused-too-much = El servidor recibió demasiadas solicitudes de tu red. Reinténtalo en un minuto.
refused-too-slow = La conexión con el servidor es demasiado lenta.
refused-server-full = El servidor está lleno. Inténtalo más tarde.
refused-storage = El servidor no puede guardar nada ahora. Puede que su disco esté lleno.
refused-name = El servidor no admite tu nombre. Puedes cambiarlo en los ajustes.
refused-unknown-player = El servidor ya no te reconoce a ti o a tu intento. En el próximo contarás como un jugador nuevo.
refused-no-room = Esta sala ya se cerró, o su código es incorrecto.
refused-room-full = No queda sitio en la sala.
refused-removed = El anfitrión te expulsó de la sala.
refused-seat-taken = Entraste en esta sala desde otra ventana o pestaña. Cada dispositivo tiene un solo puesto.
refused-too-late = La sala cambió mientras tanto, así que eso ya no es posible.
refused-board = Una sala necesita un tablero con alguna mina y con { $cells } casillas como máximo.
refused-no-board = No se encontró un tablero de este tamaño que no exija adivinar. Prueba con otro número de minas.
refused-time = Tu reloj y el del servidor se desincronizaron.
refused-too-many-moves = Una partida en un servidor admite { $moves } jugadas como máximo.
refused-second-try = Ya se entregó otro intento tuyo para ese día.
refused-not-found = El servidor ya no tiene eso.
refused-other = El servidor rechazó lo que envió el juego. Puede que haya que actualizar uno de los dos.

## Rooms

room-friends-title = Jugar con amigos
room-no-server = Las carreras y los tableros compartidos necesitan un servidor. Pega la invitación de un amigo, o ejecuta minesweeper-server, que viene con el juego, y escribe su dirección.
room-ask-invitation = Una invitación, un código de sala o la dirección de un servidor
room-not-an-invitation = Eso no es una invitación. Debe ser un enlace o un código de sala, como K7QD-2M.
room-code-needs-server = Un código no dice en qué servidor está su sala. Pide el enlace completo.
room-join-title = ¿Entrar en esta sala?
room-join-host = El juego se conectará a { $host }, que recibirá tu nombre y tus jugadas.
room-join-leaves = Saldrás de la sala en la que estás.
room-keep-server = Seguir usando este servidor
room-connecting = Conectando con { $host }...
room-reconnecting = Reconectando...
room-moves-count = Sigue jugando. Tus jugadas se enviarán cuando vuelva la conexión.
room-is-left = Ya no estás en la sala.
room-title = Sala
room-name = Sala { $code }
room-invite-how = Envía este enlace a tus amigos. No necesitan cuenta ni instalar nada.
room-only-local = Este enlace solo funciona en este equipo. Para invitar a otros, conéctate al servidor con la dirección de red de este equipo.
room-game = Partida
room-board = Tablero
room-match = Duelo
room-first-to = { $wins ->
    [one] Una ronda
   *[other] A { $wins } victorias
}
room-race-rules = Todos reciben el mismo tablero, que no exige adivinar. El más rápido gana la ronda, y una mina te elimina.
room-together-rules = Entre todos se despeja un tablero que no exige adivinar. Una mina termina la partida para todos.
room-host-chooses = El anfitrión elige la partida.
room-players = Jugadores
room-host = Anfitrión
room-watches = Mirando
room-away = Ausente
room-is-ready = Listo
room-wins = { $wins ->
    [one] 1 victoria
   *[other] { $wins } victorias
}
room-needs-two = Una ronda necesita dos jugadores.
room-waits-for-ready = La ronda empieza cuando todos estén listos.
room-ask-remove = ¿Expulsar a { $name } de la sala? No podrá volver a entrar.
room-ask-end-round = ¿Terminar la ronda para todos? Solo podrá ganarla quien ya haya acabado.
room-ask-new-match = Empezará un duelo nuevo, y las victorias de todos volverán a 0.
room-came = { $name } entró.
room-went = { $name } salió.
room-you-host = Ahora eres el anfitrión.
room-game-changed = El anfitrión cambió la partida.
room-finished = { $name } terminó en { $time }.
room-round = Ronda { $number }
room-starts-in = Empieza en { $seconds }...
room-out-at = fuera { $share }
room-cells = { $cells ->
    [one] 1 casilla
   *[other] { $cells } casillas
}
room-place = { $place ->
    [1] Primer puesto
    [2] Segundo puesto
    [3] Tercer puesto
   *[other] Puesto { $place }
}
room-you-are-out = Quedas fuera
room-idle-warning = Los demás esperan. Juega pronto o quedarás fuera.
room-out-for-idling = Fuera tras dos minutos sin jugar
room-you-finished = Has terminado
room-time-pending = Tu tiempo corre hasta que el servidor reciba tus jugadas.
room-servers-clock = según el servidor
room-cleared-together = Despejado en equipo
room-hit-mine = { $name } pisó una mina
room-round-ended = El anfitrión terminó la ronda
room-you-win-round = Ganas la ronda.
room-wins-round = { $name } gana la ronda.
room-you-win-match = ¡Ganas el duelo!
room-wins-match = ¡{ $name } gana el duelo!
room-others-play = Los demás siguen jugando. Elige un tablero para verlo.
room-whose-board = Este es el tablero de { $name }.
room-waits-for = Esperando a { $names }.
room-ready-players = Listos para la próxima ronda: { $names }.
room-you-watch = Estás mirando esta ronda.
room-round-goes-on = Hay una ronda en curso.
room-still-in = Sigues en esta sala. Volverás a ella en su próxima ronda.
room-was-in = Estabas en esta sala de { $host } cuando se cerró el juego.
ask-give-up-round = Quedarías fuera de esta ronda.
toast-invitation-copied = Invitación copiada.
button-paste-invitation = Pegar
button-type-it = Escribir...
button-join = Entrar
button-join-other = Otra sala...
button-copy-invitation = Copiar invitación
button-leave-room = Salir de la sala
button-back-to-room = Volver
button-room = Sala
button-ready = Listo
button-rematch = Revancha
button-your-name = Tu nombre...
button-only-watch = Solo mirar
button-start-now = Empezar ya
button-end-round = Terminar ronda
button-give-up-round = Rendirse
button-remove = Expulsar
button-with-dialog = { $label }...

## The daily ranking

ranking-title = Clasificación diaria
ranking-today = Clasificación de hoy
ranking-untried = Tienes un intento para la clasificación, sin ayudas ni pausa. El reloj arranca al pulsar Jugar.
ranking-running = Tu intento para la clasificación ya empezó, y el reloj corre.
ranking-asking = Obteniendo el tablero del servidor...
ranking-offline = Puedes jugar el tablero diario sin conexión. Mantiene tu racha, pero no entra en ninguna clasificación.
ranking-empty = Nadie ha despejado el tablero de este día.
ranking-your-name = Juegas como { $name }.
ranking-try-first = Podrás ver las repeticiones después de tu intento.
ranking-place-of = Estás en el puesto { $place } de { $total }.
ranking-wins = { $wins ->
    [one] 1 jugador lo despejó
   *[other] { $wins } jugadores lo despejaron
}
ranking-sending = Enviando tu intento a { $host }...
ranking-kept = Tu intento está guardado y se enviará en cuanto sea posible.
ranking-counted = Estás en la clasificación con { $time }.
ranking-place = Estás en el puesto { $place } de la clasificación de hoy, con { $time }.
ranking-try-over = Ese fue tu intento para la clasificación. En «Hoy» están las repeticiones de los demás.
ranking-not-counted = Tu intento no está en la clasificación.
ranking-column-place = N.º
ranking-column-name = Nombre
button-whole-ranking = Ver todo
button-play-offline = Sin conexión
button-watch = Ver
speech-previous-day = Día anterior
speech-next-day = Día siguiente

## The campaign

campaign-title = Campaña
campaign-stage = { $number }. { $chapter }
campaign-place = Tablero { $number } de { $boards }
campaign-stars = { $stars ->
    [one] 1 estrella
   *[other] { $stars } estrellas
}
campaign-standing = Has despejado { $cleared } de { $boards } tableros.
campaign-star-why = Sin deslices ni pistas, ganas una estrella.
campaign-open-ahead = Los tres tableros siguientes siempre están abiertos.
campaign-rules = Aquí ningún tablero exige adivinar. Si lo haces, la jugada se anula.
campaign-slip = Eso fue un desliz
campaign-taken-back = La jugada se anuló, así que sigue jugando.
campaign-cleared = Tablero { $number } despejado
campaign-star-earned = Sin deslices ni pistas: ganas una estrella.
campaign-with-hint = Tuviste ayuda. Despéjalo por tu cuenta para ganar una estrella.
campaign-with-slips = Tuviste { $slips ->
    [one] un desliz
   *[other] { $slips } deslices
}. La estrella se gana sin deslices ni pistas.
campaign-next-chapter = Empieza un nuevo capítulo: { $chapter }.
campaign-finished = Has despejado todos los tableros.
button-all-boards = Tableros
button-start-again = Reiniciar
button-next-board = Siguiente
chapter-one-number = Un número
chapter-one-number-idea = Un número cuenta las minas a su alrededor. Si solo toca esa cantidad de casillas tapadas, son minas. Cuando ya tiene sus minas, las demás son seguras.
chapter-one-one-idea = Dos números pueden necesitar igual cantidad de minas, como dos 1. Si todas las casillas tapadas de uno tocan también al otro, las demás casillas del otro son seguras.
chapter-one-two-idea = Un número puede necesitar una mina más que su vecino, como un 2 junto a un 1. Si tiene una sola casilla que el vecino no toca, esa es una mina.
chapter-walls = Junto a una pared
chapter-walls-idea = En una pared recta, 1-2-1 tiene sus minas frente a los 1, y 1-2-2-1, frente a los 2. Antes, réstale a cada número sus banderas.
chapter-chains = Cadenas largas
chapter-supposing-idea = Supón que una casilla es una mina y sigue las consecuencias. Si un número no cuadra, la casilla es segura. El Boceto lleva la cuenta por ti.
chapter-summit = La cumbre
chapter-summit-idea = Estos tableros exigen todo lo que sabes: grupos, cadenas, el contador y suposiciones. Tómate tu tiempo. Siempre hay una casilla segura.

## Drafts and questions

draft-title = Boceto
draft-how = Haz clic en una casilla para suponerla segura, o clic derecho para suponer una mina. No se abre nada.
draft-how-by-touch = Toca una casilla para suponerla segura, o mantenla pulsada para suponer una mina. No se abre nada.
draft-fits = Por ahora todos los números cuadran. Eso no demuestra que el boceto sea correcto.
draft-broken = { $numbers ->
    [one] Un número no cuadra, así que el boceto o una bandera están mal.
   *[other] { $numbers } números no cuadran, así que el boceto o una bandera están mal.
}
draft-too-many-mines = Así hay más minas de las que quedan en el contador.
draft-too-few-mines = Así no quedan casillas suficientes para las minas.
button-clear = Borrar
ask-cell-title = Consultar una casilla
ask-cell-choose = Elige una casilla tapada.
ask-cell-safe = Esta casilla es segura.
ask-cell-mine = Esta casilla es una mina.
ask-cell-unsettled = Aún nada decide esta casilla. Su riesgo es de { $risk }.
ask-cell-too-hard = No se halló una demostración: la posición es demasiado compleja para calcularla entera. El riesgo aproximado es de { $risk }.
ask-cell-goes-on = Elige otra casilla, o cierra esta tarjeta para seguir jugando.

## Settings

settings-title = Ajustes
settings-play = Juego
settings-assists = Asistencias
settings-speed = Rapidez
settings-look = Aspecto
settings-controls = Controles
settings-sound-and-language = Sonido e idioma
setting-opens-area = El primer clic abre una zona
setting-opens-area-why = Si se desactiva, el primer clic es seguro, pero puede mostrar un solo número.
setting-question-marks = Interrogaciones
setting-question-marks-why = Al poner bandera por segunda vez, la casilla muestra una interrogación.
setting-loose-chords = Permitir banderas de más
setting-loose-chords-why = Un número abre sus vecinas aunque tenga más banderas que minas.
setting-small-beginner = Principiante de 8 × 8
setting-small-beginner-why = Principiante tiene el tamaño de las clasificaciones mundiales, no 9 × 9.
setting-ranked = Reglas de competición
setting-ranked-why = Principiante es de 8 × 8, el primer clic puede abrir una sola casilla y un número solo abre sus vecinas con ambos botones. Activarlas también bloquea las ayudas.
setting-dim-assist = Atenuar números resueltos
setting-dim-assist-why = Un número se vuelve gris cuando no le queda nada por abrir ni banderas por poner. Los récords cuentan igual.
setting-flag-assist = Banderas al pulsar un número
setting-flag-assist-why = Si todas sus vecinas tapadas tienen que ser minas, reciben bandera. Estas partidas tienen sus propios mejores tiempos.
setting-chord-assist = Abrir en cadena
setting-chord-assist-why = Al abrir alrededor de un número, se sigue con cada número nuevo que tenga sus banderas. Con una bandera errónea pierdes igual. Estas partidas tienen sus propios mejores tiempos.
setting-lock-aids = Bloquear ayudas y asistencias
setting-lock-aids-why = Las pistas, el riesgo, anular jugadas y las asistencias de arriba no hacen nada, para que una tecla pulsada sin querer no arruine una partida.
setting-live-figures = Cifras en vivo
setting-live-figures-why = Una tarjeta muestra tus clics mientras juegas y, en una repetición, las estadísticas hasta el momento.
setting-pace-bar = Barra de ritmo
setting-pace-bar-why = Una tarjeta muestra si vas por delante de tu mejor tiempo en este nivel.
setting-record-folder = Guardar cada récord
setting-record-folder-why = Al batir un récord, su repetición se guarda en un archivo que otros programas pueden reproducir.
setting-record-folder-is = Las repeticiones van a { $folder }
name-missing = sin nombre
setting-explain-losses = Explicar cada derrota
setting-explain-losses-why = El tutor dice si la mina se podía deducir.
setting-name = Tu nombre
setting-name-why = Aparece en tus repeticiones, tus retos y el historial exportado, y los demás lo ven en un servidor.
setting-server = Servidor
setting-server-why = Tiene las salas para jugar con amigos y un tablero diario con clasificación.
button-enter-name = Escribir...
setting-theme = Tema
setting-theme-why = Sistema es claro u oscuro, según tu dispositivo.
theme-classic = Clásico
theme-light = Claro
theme-dark = Oscuro
theme-system = Sistema
theme-contrast = Contraste
theme-skin = Tu diseño
setting-cell-size = Tamaño de casilla
setting-cell-size-why = Automático encaja el tablero en la ventana. Si es demasiado grande, se desplaza.
cell-size-automatic = Automático
button-smaller = −
button-larger = +
setting-tool-strip = Barra de herramientas
setting-tool-strip-why = Muestra los botones Pista, Riesgo, Anular, Pausa, Abrir y Bandera.
setting-text-size = Tamaño del texto
setting-text-size-why = Cambia el tamaño de menús, diálogos y tarjetas, hasta donde quepan en la pantalla.
setting-motion = Animaciones
setting-motion-why = Las casillas se mueven un poco al abrirse, y los récords se celebran.
motion-by-theme = En Claro y Oscuro
motion-full = Siempre
motion-reduced = Nunca
setting-negative-counter = Contador bajo cero
setting-negative-counter-why = El contador de minas indica cuándo tienes más banderas que minas.
setting-skin = Diseño
setting-skin-why = Juega con tus propias fichas, de una carpeta con 17 imágenes.
button-load = Cargar...
setting-number-click = Abrir junto a un número
setting-number-click-why = Un número con todas sus banderas puede abrir sus demás vecinas. Ambos botones a la vez siempre lo hacen.
setting-number-tap-why = Un número con todas sus banderas puede abrir sus demás vecinas.
chord-by-click = Un clic
chord-by-double-click = Doble clic
chord-by-no-click = Ambos botones
setting-swap-buttons = Invertir botones del ratón
setting-swap-buttons-why = En el tablero, el botón derecho abre y el izquierdo pone bandera.
setting-hold-to-question = Interrogación al mantener
setting-hold-to-question-why = Mantener el botón izquierdo medio segundo sobre una casilla le pone una interrogación.
setting-long-press = Pulsación larga
setting-long-press-why = Es el tiempo que hay que dejar el dedo en una casilla para ponerle bandera.
setting-keys-why = Mira qué hace cada tecla y elige otras.
button-change = Cambiar...
setting-sound = Sonido
setting-sound-why = Suena un aviso breve al abrir, poner bandera, ganar y perder.
sound-off = No
sound-quiet = Bajo
sound-medium = Medio
sound-loud = Alto
setting-language = Idioma
setting-language-why = Los menús, las tarjetas y el tutor usan este idioma.
language-system = El del sistema

## Toasts

toast-next-game = Se aplica desde la próxima partida.
toast-assists-next-game = Las asistencias de banderas y acordes cambian desde la próxima partida.
toast-start-here = Empieza por la casilla con ✓.
toast-aids-locked = Las ayudas están bloqueadas. Desbloquéalas en el menú Tutor.
toast-no-aids = No hay ayudas en una partida en un servidor.
toast-too-hard-to-rule = Esta posición es demasiado compleja para saber si esa apuesta era forzada.
toast-copied = Copiado.
toast-saved = Guardado.
toast-no-region = Podrás seleccionar casillas cuando la partida esté en marcha.
toast-region-idle = No hay nada de eso que hacer en las casillas seleccionadas.
toast-no-replay = La repetición de esa partida no está guardada o no se puede leer.
toast-copied-live = Copiado. Como revela las minas, esta partida pasa a ser de práctica.

## Dialogs

button-ok = Aceptar
button-start-game = Jugar
button-cancel = Cancelar
button-continue = Continuar
button-reset = Borrar...
button-erase = Borrar todo
button-previous = ‹
button-next = ›
button-fit = Encajar
button-unfit = Volver
button-keys = Teclas...
button-defaults = Restablecer
key-backspace = ←
key-clear = C

custom-columns = Columnas
custom-rows = Filas
custom-mines = Minas
custom-density = Las minas ocupan el { $percent } % de las casillas.
custom-not-a-number = El campo { $field } pide un número entero, y «{ $text }» no lo es.

level-beginner = Principiante
level-small-beginner = Principiante 8×8
level-intermediate = Intermedio
level-expert = Experto
level-master = Maestro
master-why = Un tablero Maestro nunca exige adivinar y siempre tiene pasos difíciles. Con Estricto, una apuesta siempre da con una mina.
level-custom = A medida
mode-title = Modo
mode-classic = Clásico
mode-classic-why = Las minas caen al azar, así que algunos tableros requieren suerte.
mode-no-guess = Sin adivinar
mode-no-guess-why = Todos los tableros se pueden despejar solo con lógica.
mode-fair = Justo
mode-fair-why = Una apuesta forzada siempre es segura. Una innecesaria puede dar con una mina.
mode-strict = Estricto
mode-strict-why = Una apuesta forzada es segura, y una innecesaria siempre pierde.
mode-strict-no-guess = Estricto, sin adivinar
mode-daily = Diario
mode-race = Carrera
mode-together = En equipo
mode-density = Densidad
mode-no-guess-boards = Tableros sin adivinar
mode-no-guess-boards-why = En ellos ninguna apuesta es forzada, así que todas pierden.
mode-ruling = Esta jugada puede ser una apuesta y se está comprobando. Tus siguientes clics esperan su turno.
grade-title = Dificultad
grade-any = Todas
grade-any-why = El tablero puede ser de dificultad fácil, media o difícil.
grade-single = Fácil
grade-single-why = Siempre basta con un número cada vez.
grade-pair = Media
grade-pair-why = Algunas jugadas requieren dos números a la vez.
grade-deep = Difícil
grade-deep-why = Algunas jugadas requieren varios números, o contar las minas.

best-title = Mejores tiempos
best-kind =
    { $level }: { $columns } × { $rows }, { $mines } { $mines ->
        [one] mina
       *[other] minas
    }
    { $rule }
best-opening = El primer clic abre una zona
best-safe = Primer clic seguro, como en competición
best-no-guess = Sin adivinar, cualquier dificultad
best-single = Sin adivinar, fácil
best-pair = Sin adivinar, media
best-deep = Sin adivinar, difícil
best-flag-assist = Banderas asistidas
best-chord-assist = Apertura asistida
best-both-assists = Banderas y apertura asistidas
best-daily =
    Tableros diarios
    Primeros intentos, el último arriba
best-daily-assisted =
    Tableros diarios con asistencias
    Solo figura el primer intento
best-lost = perdida
best-abandoned = abandono
best-vacant = –
best-record = récord
best-paused = pausada
best-imported = importada
reset-title = Borrar los tiempos
reset-question = ¿Borrar los mejores tiempos de todos los niveles y modos? Solo una copia de seguridad anterior puede recuperarlos.
practice-title = Práctica

help-title = Cómo jugar
help-goal = Abre todas las casillas sin mina. Un número dice cuántas de las ocho casillas que lo rodean tienen una. El primer clic siempre es seguro.
help-open = Abrir
help-open-how = Clic { $button }.
help-flag = Bandera
help-flag-how = Clic { $button } para marcar una mina.
help-chord = Acorde
help-chord-how = Si un número ya tiene sus banderas, haz clic en él para abrir el resto. También sirven ambos botones, el central o Mayús + clic.
help-hint-how = { $key }, y otra vez por cada línea de la demostración.
help-new = Nuevo
help-new-how = La cara, o { $key }.
help-left = izquierdo
help-right = derecho
help-keys-how = Todo se puede jugar con el teclado.
help-tap-open-how = Toca una casilla.
help-tap-flag-how = Mantén pulsado y suelta. O elige Bandera abajo y luego toca.
help-tap-chord-how = Si un número ya tiene sus banderas, tócalo para abrir el resto.
help-view = Vista
help-view-how = Arrastra para mover, pellizca para ampliar.
help-tap-new-how = Toca la cara.

about-title = Acerca de Buscaminas
about-version = Buscaminas { $version }
about-licence = Software libre con licencia MIT o Apache 2.0, a tu elección.
about-credits = Hecho con Bevy. Las tipografías son Noto Sans CJK y Source Sans, con licencia SIL Open Font License.

## Sizes

size-bad-columns = Un tablero tiene de 1 a { $most } columnas.
size-bad-rows = Un tablero tiene de 1 a { $most } filas.
size-bad-mines = En este tablero caben de 0 a { $most } minas.
size-bad-form = Un tamaño es beginner, intermediate, expert, master o COLUMNASxFILASxMINAS, como 30x16x99.
size-bad-shape = Un tamaño puede terminar en :FORMA o :FORMA:wrap. Las formas son { $shapes }.
size-bad-wrap = Esta forma no puede unir sus bordes con este tamaño. Sí puede con { $columns } columnas y { $rows } filas.
shape-squares = Cuadrados
shape-hexagons = Hexágonos
shape-triangles = Triángulos
shape-pentagons = Pentágonos
shape-octagons = Octágonos
shape-snub = Mosaico
shape-kites = Cometas
shape-florets = Flores
shape-knight = Caballo
shape-cross = Cruz
shape-wrapped = { $shape }, sin bordes
shape-squares-why = Un número cuenta las minas de las ocho casillas que lo tocan.
shape-hexagons-why = Un número cuenta las minas de las seis casillas que lo tocan.
shape-triangles-why = Un número cuenta las minas de las doce casillas que lo tocan, aunque sea por una esquina.
shape-pentagons-why = Un número cuenta las minas de las siete casillas que lo tocan, aunque sea por una esquina.
shape-octagons-why = Un número cuenta las minas de las casillas que lo tocan: ocho en un octágono y cuatro en un cuadrado.
shape-snub-why = Un número cuenta las minas de las casillas que lo tocan, aunque sea por una esquina: doce en un cuadrado y nueve en un triángulo.
shape-kites-why = Un número cuenta las minas de las nueve casillas que lo tocan, aunque sea por una esquina.
shape-florets-why = Un número cuenta las minas de las ocho casillas que lo tocan, aunque sea por una esquina.
shape-knight-why = Un número cuenta las minas de las ocho casillas a un salto de caballo, y no de las que lo tocan.
shape-cross-why = Un número cuenta las minas de dos casillas en cada dirección: arriba, abajo, izquierda y derecha.
wrap-title = Unir bordes
wrap-why = Los bordes opuestos se unen. Las casillas tenues son copias del otro borde.
setting-counted = Señalar casillas contadas
setting-counted-why = Apunta a un número para ver las casillas que cuenta.
counted-everywhere = Siempre
counted-on-shapes = En otras formas
counted-where-apart = Caballo y Cruz

## Storage

store-file-damaged = El archivo { $file } estaba dañado, así que el juego usó su otra copia.
store-file-missing = Faltaba el archivo { $file }, así que el juego usó su otra copia.
store-nothing-lost = No se perdió ningún resultado ni repetición.
store-lost = Resultados y otras entradas perdidos: { $entries }. Repeticiones perdidas: { $replays }.
store-both-damaged = Las dos copias de tus datos estaban dañadas, así que pueden faltar algunos. Partidas que se pudieron leer: { $games }.
store-damaged-kept = El archivo dañado se conserva como «{ $place }».
store-old-damaged = Lo que guardó una versión anterior está dañado, así que puede haber resultados perdidos o erróneos. Se deja como está. Partidas que se pudieron leer: { $games }.
store-old-results-lost = { $count ->
    [one] Puede que 1 resultado no se haya leído.
   *[other] No se pudieron leer hasta { $count } resultados.
}
store-old-replays-lost = Repeticiones que no se pudieron leer: { $count }.
store-old-games-lost = Partidas sin terminar que no se pudieron leer: { $count }.
store-restore-advice = Si tienes una copia de seguridad, restáurala para recuperar lo que contiene.
store-none = La carpeta «{ $place }» no tiene datos de este juego.
store-game-damaged = No se pudo leer una partida sin terminar. Se apartó sin cambios entre los datos guardados.
store-moves-lost = Una partida sin terminar perdió sus últimas jugadas y su tiempo, porque las dos copias estaban dañadas.
store-unusable-settings = Estos ajustes tenían valores que esta versión no conoce y volvieron a los predeterminados: { $names }.
store-newer = Parte de los datos guardados viene de una versión más reciente del juego. Se deja como está: esta versión no la muestra ni la cambia.
store-not-saving = Puedes jugar, pero los ajustes y los récords no se están guardando. { $cause }
store-failed = No se puede escribir en la carpeta «{ $place }»: { $cause }.
store-unreadable = No se puede leer la carpeta «{ $place }»: { $cause }.
store-locked = Otro programa tiene bloqueados los datos guardados.
store-no-resume = Esta partida no se puede guardar, porque el almacenamiento está lleno o inaccesible. Cerrar la ventana la terminaría.
unfinished-title = Partidas sin terminar
unfinished-waits = Tu otra partida espera en Juego > Archivos > Partidas sin terminar.
unfinished-none = No hay otra partida en espera.
unfinished-why = Una partida espera aquí, el tiempo que quieras, cuando cierras su ventana o retomas otra.
unfinished-page = Página { $page } de { $pages }
unfinished-size = { $columns } × { $rows }
unfinished-daily = Diario { $date }
unfinished-state = { $time } · { $date }
unfinished-gone = Otra ventana retomó esa partida.
store-no-folder = No hay carpeta personal. Indica otra con --data-dir.

## Starting

start-bad-size = No se puede jugar «{ $size }». { $cause }
start-bad-language = El juego no tiene el idioma «{ $tag }». Tiene { $tags }.
start-bad-messages = Este archivo de mensajes tiene un error en la línea { $line }.
start-no-display = No se encontró ninguna pantalla. Inicia el juego desde una sesión de escritorio; en Linux, DISPLAY o WAYLAND_DISPLAY debe indicar una que esté activa.
start-no-graphics = El juego no puede dibujar en este equipo. Esto es lo que intentó:
    { $causes }
    Actualiza el controlador gráfico. En Debian o Ubuntu, instala libvulkan1 y mesa-vulkan-drivers.
start-no-driver = no se encontró ningún controlador.
start-no-frame = no pudo dibujar en la ventana. La causa está en el archivo log.txt de la carpeta de datos.
start-no-restart = El controlador gráfico falló ({ $failure }) y el juego no pudo reiniciarse: { $cause }. Tu partida está guardada.
start-no-library = Falta la biblioteca del sistema { $library }. En Debian o Ubuntu, instala libxkbcommon-x11-0, libxcursor1, libxi6 y libxrandr2.

file-refused = No se puede abrir { $file }. { $cause }
file-missing = Ese archivo no existe.
file-not-a-file = Es una carpeta o un dispositivo, no un archivo.
file-unreadable = No se puede leer: { $cause }
file-unknown-kind = No es una copia de seguridad ni una imagen PNG, JPEG o WebP. El nombre de un tablero termina en .mbf, .abf, .board o .txt; el de una posición, en .mine, y el de una repetición, en .avf, .rmv, .mvf, .evf o .rawvf.
file-not-a-replay = Su nombre no termina en .avf, .rmv, .mvf, .evf ni .rawvf.
file-cut = Está incompleto.
file-too-long = Ocupa más de { $most } MB.
file-misnamed = No es el tipo de archivo que indica su nombre.
file-version = Usa la versión { $version } de su formato, que este juego no conoce.
file-other-rules = Se jugó con reglas que cambian lo que hace un clic.
file-bad-event = Tiene un evento del tipo desconocido { $code }.
file-bad-header = No tiene una línea «{ $key }:» válida.
file-bad-line = La línea { $line } no es una fila completa del tablero ni un evento completo.
file-mine-count = Tiene más o menos minas de las que indica.
file-too-big-to-write = Este formato admite como máximo 255 columnas y 255 filas.
file-needs-squares = { $format } solo admite cuadrados sin bordes unidos. La forma de este tablero es { $shape }.
file-too-long-to-write = Esta partida es demasiado larga para un archivo de este formato.
file-not-written = No se puede escribir { $file }: { $cause }
file-is-store = No se puede escribir { $file }: contiene los datos del propio juego. Elige otro nombre.
replace-refused = No se reemplazó { $file }.
replace-other-kind = Es un tipo de archivo distinto del que se iba a escribir.
replace-unreadable = Puede ser una copia de seguridad con partidas que no están en la carpeta de datos.
replace-fuller = Es una copia de seguridad con más contenido que la carpeta de datos. Partidas que se perderían: { $games }. Repeticiones: { $replays }. Lecciones y problemas: { $training }.
replace-fuller-table = Es una tabla con partidas o columnas que le faltarían a la nueva.
replace-same-file = --back-up y --csv indican el mismo archivo.
replace-by-force = Revisa los nombres del archivo y de la carpeta de datos, o añade --force para reemplazarlo de todos modos.
replace-other-name = Elige otro nombre o restaura antes esa copia.
file-stopped = Lo detuviste, así que no se escribió ni se cambió ningún archivo.
csv-saved = El historial se guardó como { $file }. Partidas: { $games }.
file-no-dialog = El sistema no mostró el diálogo de archivos. En Linux, instala xdg-desktop-portal o zenity.
save-title = Guardar esta partida
save-evf = Repetición
save-evf-why = Se abre aquí y en los programas de otros jugadores.
save-rawvf = Repetición en texto
save-rawvf-why = Para scripts y herramientas de análisis.
save-board = Solo el tablero
save-board-why = Las minas, sin las jugadas.
button-save-as = Guardar .{ $extension }
backup-not-one = No es una copia de seguridad de este juego, o está dañada.
backup-damaged = Hay daños cerca del byte { $position }, así que no se restauró nada.
backup-newer = Viene de una versión más reciente del juego.
backup-part-too-long = Una de sus partes ocupa más de { $most } MB, así que no se restauró nada.
backup-too-deep = Una de sus partes tiene más de { $most } niveles anidados, así que no se restauró nada.
backup-too-many-objects = Una de sus partes tiene más de { $most } objetos, así que no se restauró nada.
backup-too-many-values = Una de sus partes tiene más de { $most } valores, así que no se restauró nada.
backup-too-many-entries = Tiene más de { $most } entradas o repeticiones, así que no se restauró nada.
backup-history-too-long = Su historial ocupa más de { $most } MB sin las repeticiones, así que no se restauró nada.
backup-title = Haciendo la copia
backup-play-on = Mientras tanto puedes seguir jugando.
backup-saved = La copia de seguridad se guardó como { $file }.
backup-counts = Partidas: { $games }. Repeticiones: { $replays }.
backup-without-store = No se pudieron leer los datos guardados, así que la copia quizá solo tenga lo que esta ventana tenía en memoria.
restore-title = Restaurando
restore-done = La restauración terminó. Partidas añadidas: { $games }. Repeticiones añadidas: { $replays }.
restore-training = Lecciones y problemas añadidos: { $count }.
restore-unknown-entries =
    { $count ->
        [one] Esta versión no entiende 1 entrada y la conserva intacta para una más reciente.
       *[other] Esta versión no entiende { $count } entradas y las conserva intactas para una más reciente.
    }
restore-damaged-replays =
    { $count ->
        [one] 1 repetición de la copia está dañada y se omitió.
       *[other] { $count } repeticiones de la copia están dañadas y se omitieron.
    }
restore-unusable-settings =
    { $count ->
        [one] 1 ajuste tiene un valor que esta versión no conoce y se omitió.
       *[other] { $count } ajustes tienen valores que esta versión no conoce y se omitieron.
    }
restore-damaged-skin = El diseño de la copia está dañado y se omitió.
restore-stopped = Detuviste la restauración. Lo añadido se conserva, y se completará si restauras otra vez el mismo archivo.
restore-unfinished = No se pudo terminar la restauración. { $cause } Si restauras otra vez el mismo archivo, seguirá desde ahí.
import-title = Importando
import-progress = Archivo { $done } de { $files }.
import-done = Importación
import-players = Jugadores importados
import-players-why = Indica de quién son las partidas que cuentan para tus récords.
import-sources = Importar repeticiones
import-sources-why = Añade al historial tus partidas de otros programas. También puedes soltarlas en la ventana.
import-folder = Una carpeta
import-folder-why = Todas sus repeticiones y las de sus subcarpetas.
import-files = Algunos archivos
import-files-why = AVF, RMV, MVF, EVF o RAWVF.
button-folder = Carpeta...
button-files = Archivos...
import-added = { $games ->
        [one] Se añadió 1 partida
       *[other] Se añadieron { $games } partidas
    } al historial.
import-repeated = { $games ->
        [one] 1 ya estaba.
       *[other] { $games } ya estaban.
    }
import-not-saving = La importación se detuvo porque no se puede guardar nada. Cuando se pueda, importa otra vez los mismos archivos para completarla.
import-stopped = Detuviste la importación. Importa otra vez los mismos archivos para completarla.
import-skipped = { $files ->
        [one] Se omitió 1 archivo:
       *[other] Se omitieron { $files } archivos, como
    } { $file }. { $cause }
import-no-move = En él no se abrió ninguna casilla.
import-nothing = No se pudo leer ninguna repetición.
import-whose = ¿Cuáles de estos jugadores eres tú? Solo tus partidas cuentan para los récords y los gráficos.
button-more-names = Más nombres
import-own = { $games ->
        [one] 1 partida, que cuenta como tuya
       *[other] { $games } partidas, que cuentan como tuyas
    }
import-not-own = { $games ->
        [one] 1 partida, que no cuenta como tuya
       *[other] { $games } partidas, que no cuentan como tuyas
    }
import-claimed = Cuentan como partidas tuyas.
import-not-claimed = Para que cuenten como tuyas, añade --as-mine o elige tu nombre en Juego > Archivos > Importar repeticiones.
file-wrong-length = Tiene { $actual ->
        [one] 1 byte
       *[other] { $actual } bytes
    }, pero su cabecera indica { $expected }.
file-mine-off-board = La mina de la columna { $column }, fila { $row } (contando desde 0) está fuera del tablero.
file-mine-repeated = La mina de la columna { $column }, fila { $row } (contando desde 0) aparece dos veces.

## The web

web-storage-off = Este navegador no deja que la página guarde nada.
web-storage-full = El almacenamiento del navegador para este sitio está lleno. No se borró nada. Haz una copia de seguridad y libera espacio en este dispositivo.
web-storage-failed = El almacenamiento del navegador falló ({ $cause }). Recargar la página puede ayudar.
web-backup-handed-over = Tu navegador está descargando la copia de seguridad.
web-risk-title = Protege tus récords
web-risk = Este navegador puede borrar tus récords si falta espacio o si pasas una semana sin entrar. Una copia de seguridad los protege.
web-risk-back-up = Hacer copia
web-home-risk = Este navegador borra tus récords si pasas una semana sin entrar. El juego los conserva para siempre si lo pones en tu pantalla de inicio.
web-home-show-steps = Ver cómo
web-home-title = Conserva tus récords aquí
web-home-why = Una app en la pantalla de inicio conserva sus récords para siempre, pero empieza sin ninguno. Con estos pasos le pasas los tuyos.
web-home-back-up = 1. Toca Hacer copia. El archivo va a Descargas.
web-home-install = 2. Toca el botón Compartir del navegador y luego Añadir a pantalla de inicio.
web-home-restore = 3. Abre el juego desde ahí, toca Restaurar copia y elige el archivo.
web-home-empty-title = ¿Ya jugabas en el navegador?
web-home-empty = Esta app tiene sus propios récords. Para traer los tuyos, haz una copia de seguridad en el navegador y restáurala aquí.
web-home-restore-now = Restaurar copia
web-bad-seed = «{ $seed }» no es una semilla. Una semilla es un número entero de 0 a { $most }.
web-no-language = No se pudo descargar el idioma { $language }. El juego lo reintentará la próxima vez que se inicie.
web-copy-by-hand = Copia esto:
web-paste-by-hand = Pega el código o el enlace de un tablero:
web-role-button = botón
web-role-field = campo
web-role-menu = menú
web-role-dialog = diálogo
page-title = Buscaminas
page-description = El juego clásico, con tableros en los que nunca hay que adivinar, un tutor que enseña y carreras con amigos.
page-loading = Cargando el juego
page-no-webgl = Este juego necesita WebGL2, que este navegador no tiene o tiene desactivado. Activa la aceleración por hardware o prueba con otro navegador.
page-no-download = No se pudo descargar el juego. Revisa tu conexión y vuelve a intentarlo.
page-stopped = El juego se detuvo. Tus récords guardados están a salvo.
page-retry = Reintentar
page-no-script = Este juego necesita JavaScript.

## Sharing and dealing

share-too-big = Este tablero es demasiado grande para compartirlo: su código superaría los { $most } caracteres.
share-pttacg-too-big = Este tablero es demasiado grande para un enlace PTTACG, que admite como máximo { $most } columnas y { $most } filas.
share-not-a-code = Eso no es el código ni el enlace de un tablero.
share-unknown = Eso no es un tablero. El juego lee sus propios códigos y enlaces, enlaces PTTACG, identificadores de Tatham, archivos .board, cuadrículas de * y puntos, MBF en hexadecimal, posiciones .mine y capturas.
share-only-a-number = Eso solo contiene el número de una partida y no sus minas, así que no se puede jugar aquí.
share-bad-pttacg = El enlace PTTACG está incompleto o mal escrito.
share-bad-tatham = El identificador de Tatham está incompleto o mal escrito.
share-bad-board-file = El archivo .board está incompleto, o sus números no cuadran con sus minas.
share-bad-row = La línea { $line } no es una fila completa del tablero.
share-bad-hex = Estos bytes en hexadecimal no son un tablero MBF.
share-damaged = El código del tablero está incompleto o mal escrito.
share-newer = El código del tablero viene de una versión más reciente del juego.
share-too-long = Eso es demasiado largo para ser el código de un tablero, que tiene como máximo { $most } caracteres.
clipboard-failed = No se puede usar el portapapeles: { $cause }
deal-title = Preparando
deal-working = Buscando un tablero que no exija adivinar...
deal-too-dense = Un tablero sin adivinar debe abrir una zona. Desde esa casilla, este admite como máximo { $most ->
        [one] 1 mina
       *[other] { $most } minas
    }.
deal-try-corner = Un tablero sin adivinar debe abrir una zona, y desde esa casilla no queda sitio suficiente para las minas. Una esquina sí serviría.
deal-not-found = No se encontró un tablero de este tamaño y dificultad que no exija adivinar. Prueba con menos minas, o elige otra dificultad u otro modo en Juego > Elegir partida.

## The coach

percent = { $percent } %
button-close = Cerrar
button-why = ¿Por qué?
button-play = Jugar
button-next-line = Seguir
button-done = Listo
button-undo = Anular
button-retry = Repetir
button-stop = Parar
coach-thinking = Pensando...
coach-playing = Juega el solucionador
coach-your-move = Te toca.
button-hint = Pista
button-next-hint = Otra pista
button-odds = Riesgo
odds-not-yet = El riesgo se muestra tras tu primer clic.
odds-untouched = Cada casilla sin cifra: { $risk }.
odds-all-shown = Cada casilla tapada muestra su propio riesgo.
odds-wrong-flags = Los números desmienten { $flags ->
        [one] la bandera
       *[other] las { $flags } banderas
    } con marco naranja.
odds-legend = La cifra es la probabilidad de mina. Con ✓ es segura, y con cruz, una mina.

hint-opening = El primer clic es seguro. La casilla con ✓ es un buen sitio para empezar.
toast-guess-needs-button = Esta jugada es una apuesta. Elige «Jugar» para hacerla.
hint-wrong-flag = Los números muestran que la bandera señalada está mal.
hint-look = Mira { $numbers }.
hint-look-total = Cuenta las minas que quedan y mira { $numbers }.
hint-look-total-alone = Cuenta las minas que quedan.
hint-one-number = este { $number }
hint-several-numbers = los { $numbers ->
        [2] dos
        [3] tres
        [4] cuatro
       *[other] { $numbers }
    } números señalados
hint-nothing-provable = Ninguna casilla es segura con certeza.
hint-too-hard = Esta posición es demasiado compleja para calcularla entera, así que estos riesgos son estimados.
hint-only-estimates = Por lo que muestra esta posición, ninguna casilla es segura con certeza. Sus riesgos son solo estimados.
hint-best-guess = La mejor apuesta es la casilla con círculo, con un riesgo de { $risk }.
hint-guess-is-safe = En este modo, una apuesta forzada es segura.
hint-not-safest = La más segura tiene { $least }, pero { $why }.
guess-fifty-fifty = este 50/50 nunca se podrá resolver, y jugarlo ahora puede ayudar en otra parte
guess-look-ahead = con esta es más probable que después haya una jugada segura
guess-end-game = esta gana en más finales posibles

verdict-chord = { $flags ->
        [one] La bandera señalada estaba mal
       *[other] Las banderas señaladas estaban mal
    }, así que el clic en el número abrió una mina.
verdict-provable = Los números mostraban que esta casilla era una mina.
verdict-needless = Esta apuesta tenía un riesgo de { $risk } y no hacía falta: { $cells ->
        [one] la casilla con ✓ era segura
       *[other] las casillas con ✓ eran seguras
    }.
verdict-bad-luck = Mala suerte.
verdict-nothing-provable = Ninguna casilla era segura con certeza.
verdict-fifty-fifty = Era un verdadero 50/50, que ninguna otra jugada podía resolver.
verdict-sealed = Las casillas con contorno estaban aisladas, así que ninguna otra jugada podía ayudar ahí.
verdict-best-guess = Era la mejor apuesta, con un riesgo de { $risk }. Bien elegida.
verdict-worse-guess = Esta apuesta tenía un riesgo de { $risk }, y la casilla con círculo, solo de { $best }.
verdict-unknown = Esta apuesta tenía un riesgo aproximado de { $risk }, en una posición demasiado compleja para calcularla entera.

## Proofs

pattern-satisfied = Un número completo
pattern-filled = Las casillas justas
pattern-one-one = El patrón 1-1
pattern-one-two = El patrón 1-2
pattern-two-numbers = Dos números
pattern-one-two-one = El patrón 1-2-1
pattern-one-two-two-one = El patrón 1-2-2-1
pattern-corner = El patrón de esquina
pattern-group = Varios números
pattern-chain = Una cadena
pattern-count = Contar las minas
pattern-cases = ¿Y si...?
walk-premises = Primero, las minas
walk-place = { $line } de { $lines }
walk-then = entonces { $line }
mines = { $mines ->
        [one] 1 mina
       *[other] { $mines } minas
    }
more-mines = { $mines ->
        [one] 1 mina más
       *[other] { $mines } minas más
    }
amount-exactly = exactamente { $mines }
amount-at-most = como máximo { $mines }
amount-at-least = al menos { $mines }
amount-bare = { $mines }
amount-own-mines = { $mines ->
        [one] su única mina
       *[other] sus { $mines } minas
    }
amount-last-mines = { $mines ->
        [one] su última mina
       *[other] sus últimas { $mines } minas
    }
amount-spelt = { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[other] { $count }
    }
amount-only-cells = { $count ->
        [0] no le queda ninguna casilla
        [one] solo le queda una casilla
       *[other] solo le quedan { $figure } casillas
    }
amount-other-cells = { $count ->
        [one] otra casilla
       *[other] otras { $figure } casillas
    }
walk-list-goes-on = { $first }, { $last }
walk-list-ends = { $first } y { $last }
walk-many-groups = estos { $figure } grupos
walk-touches = toca
walk-sees = ve
walk-reduced = { $number } ya { $touches } { $has }, así que actúa como un { $needs }.
walk-satisfied = { $number } { $digit ->
        [0] no { $touches } ninguna mina
        [one] ya tiene su mina
       *[other] ya tiene todas sus minas
    }, así que { $found }.
walk-filled = { $number } necesita { $needs } y { $cells }. Así que { $found }.
walk-holds-all = { $number } { $touches } { $cells }. Llamémoslas { $letter }. Contienen { $own }.
walk-holds-rest = a { $number } le quedan { $cells }. Llamémoslas { $letter }. Contienen { $own }.
walk-holds-again = a { $number } solo le queda { $letter }, así que { $letter } contiene { $own }.
walk-allows = { $number } { $touches } { $named }. Solo necesita { $needs }, así que { $letter } contiene { $holds }.
walk-divides = { $number } necesita { $needs } entre { $named } y { $others }.
walk-divides-again = { $number } debe obtener { $needs } de { $groups }.
walk-divides-among-groups = { $number } debe obtener { $needs } de { $groups } y de { $named }.
walk-divides-among-all = { $number } necesita { $needs } entre { $groups }, { $named } y { $others }.
walk-passes = { $groups } { $listed ->
        [one] contiene
       *[other] suman
    } { $given }, lo que deja { $holds } para { $letter }.
walk-passes-from-cells = { $others ->
        [one] la otra casilla contiene como máximo 1 mina
       *[other] las otras casillas contienen como máximo { $others } minas
    }, lo que deja { $holds } para { $letter }.
walk-passes-from-all = { $groups } { $listed ->
        [one] contiene
       *[other] suman
    } { $given }, y { $others ->
        [one] la otra casilla
       *[other] las otras casillas
    }, como máximo { $others }. Eso deja { $holds } para { $letter }.
walk-weighs = { $number } necesita { $needs } y { $touches } todas las casillas de { $groups }, que { $listed ->
        [one] contiene
       *[other] suman
    } { $holds }.
walk-satisfied-by-groups = { $number } obtiene de { $groups } { $count ->
        [one] la mina que necesita
       *[other] todo lo que necesita
    }, así que { $found }.
walk-filled-beyond-groups = fuera de { $groups }, { $number } necesita { $mines } y { $cells }. Así que { $found }.
walk-groups-full = { $number } aún necesita { $mines }{ $listed ->
        [one] {" "}y solo le queda { $groups }
       *[other] , el máximo posible en { $groups }
    }. Así que { $settled }.
walk-groups-full-by-total = eso deja { $mines }, el máximo posible en { $groups }. Así que { $settled }.
walk-groups-capped = más minas en { $groups } serían demasiadas para { $number }. Así que { $settled }.
walk-groups-capped-by-total = más minas en { $groups } serían demasiadas para el tablero. Así que { $settled }.
walk-settled = { $groups } { $listed ->
        [one] contiene exactamente { $each }
       *[other] contienen exactamente { $each } cada uno
    }
walk-all-settled = cada grupo contiene exactamente { $each }
walk-suppose = supón que { $found }.
walk-suppose-too = supón además que { $found }.
walk-too-many = pero entonces { $number } { $touches } { $mines }, más de lo que admite.
walk-too-many-in-groups = pero así { $number } tiene al menos { $mines }, más de lo que admite.
walk-too-few = pero entonces { $number } necesita { $needs } y { $cells }.
walk-too-few-beyond-groups = pero entonces, fuera de { $groups }, { $number } necesita { $mines } y { $cells }.
walk-refuted = así que lo que supusimos es imposible, y { $found }.
walk-refuted-within = así que lo último que supusimos es imposible, y { $found }.
walk-likewise = por el mismo razonamiento, { $found }.
walk-mines-left = { $left ->
        [0] ya se encontraron todas las minas
        [one] queda 1 mina por encontrar
       *[other] quedan { $left } minas por encontrar
    }.
walk-groups-hold = en total, en { $groups } hay { $holds }.
walk-none-left = así que { $found }.
walk-total-used-up = { $left ->
        [one] la última mina está
        [2] las 2 últimas minas están
       *[other] las { $left } últimas minas están todas
    } en { $groups }, así que { $found }.
walk-no-more-cells = no hay más casillas que minas, así que { $found }.
walk-total-fills = fuera de { $groups }, al tablero le { $count ->
        [one] falta 1 mina
       *[other] faltan { $count } minas
    } y { $cells }. Así que { $found }.
walk-total-exceeded = pero entonces el tablero tiene más minas de las que debe.
walk-total-exceeded-by-groups = pero entonces hay más minas en { $groups } de las que quedan.
walk-total-unmet = pero al tablero { $cells }, y eso no basta.
walk-total-unmet-beyond-groups = pero entonces, fuera de { $groups }, el tablero necesita { $mines } y { $cells }.
walk-numbers-and-total = { $numbers } y el total de minas
walk-few-layouts = no hay una demostración corta. Pero solo { $layouts ->
        [one] 1 distribución de minas cuadra
       *[other] { $layouts } distribuciones de minas cuadran
    } con { $clues }.
walk-many-layouts = no hay una demostración corta. Hay que probar cada distribución de minas que cuadre con { $clues }.
walk-layout = { $shown } es la distribución { $ordinal }.
walk-layouts-agree = en todas las distribuciones que cuadran, { $found }.
pictured-number = este { $digit }
pictured-numbers = los números señalados
pictured-covered-cells = { $figure } casillas tapadas
pictured-cells = { $figure } casillas
pictured-new-group = las { $figure } casillas con la { $letter }
pictured-layout = esta
pictured-are-safe = { $cells ->
       *[other] es segura
    }
pictured-are-mines = { $cells ->
       *[other] es una mina
    }
pictured-covered = toda casilla tapada suya { $are }
pictured-other = cualquier otra casilla suya { $are }
pictured-dashed = la casilla punteada { $are }
pictured-newly-dashed = la nueva casilla punteada { $are }
pictured-newly-marked = toda casilla recién señalada { $are }
pictured-ticked = toda casilla con ✓ { $are }
pictured-crossed = toda casilla con cruz { $are }
pictured-ticked-and-crossed = cada ✓ es una casilla segura y cada cruz, una mina
pictured-last-cells = { $cells ->
        [one] esa es una mina
        [2] ambas son minas
       *[other] todas son minas
    }
pictured-all-others = todas las demás casillas tapadas son seguras
pictured-each = cada una es una mina

## The analysis board

analysis-title = Análisis
analysis-size-title = Tamaño, forma y minas
analysis-ask = Ver por qué
analysis-how-to-ask = Elige una casilla para ver por qué, o una ficha para editar.
analysis-how-to-edit = Cada casilla que elijas recibe esta ficha. La ficha ? pregunta por qué.
analysis-proved = { $safe ->
        [one] 1 casilla es segura
       *[other] { $safe } casillas son seguras
    }{ $mines ->
        [0] {""}
        [one] {" "}y 1 es una mina
       *[other] {" "}y { $mines } son minas
    }.
analysis-cleared = Todas las casillas seguras están abiertas.
analysis-not-proved = Solo las casillas con ✓ o con cruz tienen demostración.
analysis-cannot-draw = Esta posición es demasiado compleja para colocarle minas, así que no se puede jugar.
button-size = Tamaño...
misfit-too-great = El número señalado ({ $place }) no tiene suficientes casillas tapadas alrededor.
misfit-conflict = { $numbers ->
        [one] Ninguna distribución de minas cuadra con el número señalado
       *[other] Los { $numbers } números señalados no pueden ser correctos a la vez
    } ({ $place }).
misfit-too-few-mines = Estos números requieren un total de al menos { $least }. ¿Es correcto el total?
misfit-too-many-mines = Este tablero admite un total de { $most } como máximo. ¿Es correcto el total?
misfit-total = Ninguna distribución cuadra con estos números y esta cantidad de minas. ¿Es correcto el total?
total-title = Minas y bordes
total-mines = Total de minas
total-how = Déjalo vacío si no lo sabes. Casi todos los juegos cuentan solo las minas que quedan, así que suma las banderas a su contador.
total-goes-on = El tablero puede seguir más allá de estos bordes:
total-unknown = No se conoce el total de minas, así que los riesgos son estimados.
total-cut = El tablero puede seguir ({ $edges }), así que los números del corte no demuestran nada.
total-edges = { $first }, { $next }
total-offer = ¿Tiene { $mines ->
    [one] 1 mina
   *[other] { $mines } minas
} en total?
total-known = { $mines ->
    [one] Tiene 1 mina en total.
   *[other] Tiene { $mines } minas en total.
}
button-set-total = Minas...
button-yes = Sí
edge-left = izquierda
edge-right = derecha
edge-top = arriba
edge-bottom = abajo

## Screenshots

picture-reading = Leyendo la imagen...
picture-title = Tu imagen
picture-size = { $columns } × { $rows } casillas.
picture-doubts = { $cells ->
    [one] Una se leía mal y está enmarcada.
   *[other] { $cells } se leían mal y están enmarcadas.
}
picture-how-to-correct = Elige una casilla para corregirla.
picture-which-tile = Elige la ficha que debe mostrar la casilla del marco azul.
picture-also-mended = { $cells ->
    [one] Otra casilla se veía igual y también se corrigió.
   *[other] Otras { $cells } casillas se veían igual y también se corrigieron.
}
picture-still-doubts = Esta demostración se basa en las casillas enmarcadas, que pueden estar mal leídas.
picture-misfit = Aquí algo no cuadra, así que compáralo con la imagen.
picture-cut-proves-nothing = Ninguna casilla de esta parte es segura con certeza. Prueba con una imagen de todo el tablero, o indica en «Minas...» que está completo.
picture-won = Esta partida terminó: todas las casillas seguras están abiertas.
picture-lost = Esta partida terminó, pues sus minas están a la vista. Aquí cuentan como casillas tapadas.
picture-too-large = La imagen tiene { $width } × { $height } píxeles. El máximo es de { $millions } millones, y { $side } por lado.
picture-damaged = La imagen está dañada, o es de un tipo que aquí no se puede decodificar.
picture-other-kind = No es una imagen PNG, JPEG ni WebP.
button-show-picture = Ver imagen
button-find-safe = Buscar una segura
button-mark-corners = ¿No encaja? Marca las esquinas
button-analyse-freely = Editar y ver el riesgo
button-read-board = Leer
corners-title = Marca el tablero
corners-no-board = No se encontró ningún tablero de Buscaminas en esta imagen.
corners-failed = No se encontró ninguna cuadrícula entre esas esquinas.
corners-how = Marca dos esquinas opuestas de la cuadrícula. Puedes arrastrar las marcas.
corners-keys = Las flechas mueven una marca, poco a poco con Mayús. Espacio pasa a la otra, y Enter lee el tablero.
position-no-size = No tiene una línea con el tamaño del tablero, como 30x16x99.
position-bad-line = La línea { $line } de la posición está mal. { $cause }
position-bad-cell = «{ $found }» no representa ninguna casilla. Una casilla es de 0 a 8, H si está tapada o F si tiene bandera. Las formas con más vecinas usan también 9, y de A a C para 10 a 12.
position-bad-row = Tiene { $found ->
        [one] 1 casilla
       *[other] { $found } casillas
    }, y el tablero tiene { $expected ->
        [one] 1 columna
       *[other] { $expected } columnas
    }.
position-missing-rows = La posición solo tiene { $found } de sus { $expected } filas.

## Lessons

training-title = Entrenamiento
learn-title = Lecciones y problemas
learn-lessons = Lecciones
learn-puzzles = Problemas
learn-progress = Progreso
welcome-title = ¿Tu primera vez?
welcome-offer = Aprende en un minuto, o empieza a jugar sin más.
button-teach-me = Enséñame
button-start = Empezar
button-again = Otra vez
button-choose = Elegir
button-practise = Practicar
button-show-me = Muéstrame
button-show-again = Repetir la demostración
button-your-turn = Me toca
button-go-on = Seguir
button-next-puzzle = Siguiente
button-next-lesson = Otra lección
button-no-guessing = Jugar sin adivinar
button-must-guess = Debo adivinar
button-learn-pattern = Aprenderlo en una lección
how-by-left-button = haz clic
how-by-right-button = haz clic con el botón derecho
how-by-tapping = dale un toque
how-by-holding = mantén el dedo encima y luego suelta
how-by-key = ve hasta ahí y pulsa { $key }
first-open-title = Abre una casilla
first-open = Algunas casillas ocultan una mina, y ganas si abres todas las demás. La casilla con ✓ es segura. Para abrirla, { $how }.
first-flag-title = Pon una bandera
first-flag = Un número cuenta las minas que lo tocan. Este { $number } solo toca una casilla tapada, así que esa casilla es una mina. Para ponerle bandera, { $how }.
first-read-title = Lee un número
first-read = Este { $number } ya tiene su mina, así que la otra casilla que toca es segura. Para abrirla, { $how }.
first-chord-title = Abre varias a la vez
first-chord = Este { $number } también tiene su bandera. Ahora el propio número abre de una vez sus demás casillas. Para activarlo, { $how }.
first-slip = Este paso pide otra jugada, así que la tuya se anuló.
first-slip-on-mine = Al abrir esa mina perderías la partida, así que la jugada se anuló.
first-win-title = Ahora gana
first-win = Abre del mismo modo las casillas seguras que quedan. El contador de arriba a la izquierda dice cuántas minas siguen sin bandera.
first-lost = En una partida de verdad, ese sería el final. Anula la jugada y vuelve a leer los números.
first-won = Un tablero normal a veces te obliga a adivinar. Este juego también tiene tableros que siempre se despejan solo con lógica.
lessons-done = Has terminado { $done } de { $lessons } lecciones.
lesson-numbered = { $place }. { $name }
lesson-next = Siguiente: { $name }
lesson-finished = { $place }. { $name } ✓
lesson-done = Lección terminada
lesson-first-game = Tu primera partida
lesson-reduction = Restar las banderas
lesson-fifty-fifty = Un verdadero 50/50
lesson-safest-guess = Elegir una apuesta
idea-first-game = Abre casillas, lee un número, pon una bandera y gana.
idea-filled = Cuando un número solo toca tantas casillas tapadas como minas necesita, todas son minas.
idea-satisfied = Cuando un número tiene todas sus minas, las demás casillas a su alrededor son seguras.
idea-one-one = Si todas las casillas tapadas junto a un 1 tocan también a un segundo 1, ambos comparten una mina. Las demás casillas del segundo son seguras.
idea-one-two = Un 2 solo puede obtener una mina de las casillas que comparte con un 1. Si tiene una sola casilla más, esa es una mina.
idea-reduction = Réstale a un número sus banderas: un 3 con dos banderas actúa como un 1. Los patrones suelen esconderse tras las banderas.
idea-one-two-one = En una pared recta, 1-2-1 tiene sus minas frente a los dos 1. La casilla frente al 2 es segura.
idea-one-two-two-one = En una pared recta, 1-2-2-1 tiene sus minas frente a los dos 2. Las casillas frente a los 1 son seguras.
idea-corner = Al doblar una esquina, con 1-3-1 la casilla de la esquina es una mina, y con 2-2-2 es segura.
idea-group = Dos números pueden explicar cada uno parte de las minas de un tercero. Suma esas partes y mira qué queda.
idea-chain = Lo que un número dice de unas casillas se puede pasar al número siguiente, y al siguiente.
idea-cases = Supón que una casilla es una mina y sigue las consecuencias. Si un número no cuadra, la casilla es segura.
idea-count = Cerca del final, el contador también informa. Si los números agotan todas las minas que quedan, las demás casillas son seguras.
idea-fifty-fifty = Hay pares de casillas que nunca se podrán distinguir. Apuesta por una de las dos enseguida, porque esperar no ayuda.
idea-safest-guess = Aunque ninguna casilla sea segura con certeza, unas apuestas son mucho menos arriesgadas que otras.
example-pair = Los números junto a estas dos casillas dicen que exactamente una de ellas es una mina.
example-one-way = La mina podría estar así, y todos los números cuadrarían.
example-other-way = También podría estar al revés. Ninguna casilla que puedas llegar a abrir toca solo una de las dos.
example-take-it = Así que esperar no ayuda. Adivina ahora: si sobrevives, el nuevo número puede servirte en otra parte.
example-odds = Estos son los riesgos. Un número que reparte una mina entre muchas casillas es mejor apuesta que uno que la concentra en dos.
example-safest = Las casillas con círculo son las más seguras. Compara siempre las casillas junto a números con las que no tocan ninguno.

## Puzzles

puzzle-title = Problema
puzzles-rated = Problemas puntuados
puzzles-rated-why = Patrones de todo tipo, cerca de tu puntuación de { $rating }. Acertar por suerte cuenta como fallo.
puzzles-rated-at-first = Patrones de todo tipo, empezando por los fáciles. Acertar por suerte cuenta como fallo.
puzzles-one-pattern = Un patrón
puzzles-one-pattern-why = Problemas puntuados que comparten la misma idea.
task-open-safe = Abre una casilla que los números demuestren segura.
task-open-safe-if-any = Abre una casilla que sea segura con certeza, si la hay.
task-flag-mine = Pon bandera en una casilla que tenga que ser una mina.
task-fifty-fifty = Aquí hay dos casillas que nunca se podrán distinguir. Abre una de ellas.
task-safest-guess = Ninguna casilla es segura con certeza. Abre una de las de menor riesgo.
answer-right = Correcto
answer-wrong = Fallaste
answer-proved = Los números lo demuestran.
answer-pattern = ({ $pattern })
answer-no-safe-cell = Aquí ninguna casilla es segura con certeza.
answer-good-guess = Esa era la apuesta correcta.
answer-unlucky = Esa era la apuesta correcta, aunque esta vez dio con una mina.
answer-lucky = Fue suerte, porque podía ser una mina.
answer-beside-the-point = Esa casilla es segura, pero aquí debes encontrar una mina.
answer-mine = Era una mina.
answer-unproved-flag = Los números no demuestran que ahí haya una mina.
answer-overlooked = Se puede demostrar que una casilla es segura.
answer-not-the-pair = El 50/50 está en las dos casillas con círculo.
answer-not-the-safest = Las casillas con círculo eran más seguras.
rating-yours = tu puntuación
rating-change = { $change } · dificultad { $puzzle }
rating-provisional = problemas para tener puntuación
rating-unchanged = Con una pista, este problema no puntúa.
rush-title = Contrarreloj
rush-why = Resuelve todos los que puedas en tres minutos. Son cada vez más difíciles, y al tercer fallo se acaba.
rush-record = Tu récord es { $solved }.
rush-record-before = Tu récord anterior era { $solved }.
rush-standing = resueltos · { $misses } de { $allowed } fallos
rush-over = Fin de la contrarreloj
rush-solved = { $solved ->
        [one] problema resuelto
       *[other] problemas resueltos
    }
rush-out-of-time = Se acabó el tiempo.
rush-out-of-misses = Ese fue tu tercer fallo.
button-retry-misses = Reintentar los fallos
mistakes-title = Tus errores
mistakes-why = Tus derrotas evitables, apuestas innecesarias y problemas fallados vuelven hasta que los domines.
mistakes-none = Aún no tienes ninguno.
mistakes-searching = Se están revisando tus últimas partidas.
mistakes-counts = Pendientes: { $due }. Para después: { $later }. Dominados: { $mastered }.
mistakes-in-minutes = El próximo toca en { $minutes } min.
mistakes-in-hours = El próximo toca en { $hours ->
        [one] 1 hora
       *[other] { $hours } horas
    }.
mistakes-full = Las partidas nuevas no añaden más hasta que domines algunos.
mistakes-left = { $due ->
        [0] Por ahora no quedan más.
        [one] Queda 1 pendiente.
       *[other] Quedan { $due } pendientes.
    }
mistake-from-puzzle = Ya fallaste este problema una vez.
mistake-from-loss = Aquí perdiste una partida.
mistake-from-guess = Hiciste una apuesta en una partida con esta posición.
mistake-from-marked-guess = En una partida, apostaste por la casilla señalada.
button-dismiss = Quitar
ask-dismiss = Este error no volvería a aparecer como problema.
progress-none = Resuelve algunos y esta página mostrará tu puntuación y cómo te va con cada patrón.
progress-provisional = Aún es provisional.
progress-rating = Tu puntuación es { $rating } tras { $puzzles ->
        [one] 1 problema
       *[other] { $puzzles } problemas
    }.
progress-weakest = Este es el patrón que más te cuesta.
progress-pattern = Patrón
progress-solved = Resueltos
progress-time = Tiempo típico
progress-share = { $solved } de { $tries } ({ $percent } %)
progress-no-safe-cell = Sin casilla segura
progress-how-rated = La puntuación de un problema se estima por su demostración, no por los resultados de otros jugadores.
button-quiz = Busca tú las mejores jugadas
quiz-title = Busca otra jugada mejor
quiz-guess = La siguiente jugada fue una apuesta innecesaria. En su lugar, abre una casilla que sea segura con certeza.
quiz-mine = La siguiente jugada abrió una mina que se podía deducir. Ponle bandera, o abre una casilla segura con certeza.
quiz-other-mine = Esa también es una mina, pero no la que estalló.
quiz-right = Correcto, tu jugada está demostrada. La partida siguió en el marco azul.
quiz-wrong = La casilla que elegiste también podía ser una mina. La partida siguió en el marco azul.

## Statistics

figures-title = Estadísticas
figures-values = Cifras
figures-meanings = Significado
figure-time = Tiempo
meaning-time = Desde el primer clic hasta el final.
figure-bbbv = 3BV
meaning-bbbv = Cuántos clics requiere el tablero sin banderas. La primera cifra cuenta los que se hicieron.
figure-speed = 3BV/s
meaning-speed = Tu velocidad: clics necesarios hechos por segundo.
figure-clicks = Clics
meaning-clicks = Clics izquierdos + derechos + los que abren alrededor de un número.
figure-ioe = IOE
meaning-ioe = Tu eficiencia: clics necesarios hechos por cada clic tuyo.
figure-zini = ZiNi
figure-fewest = Clics mínimos
figure-at-most = { $clicks } o menos
figure-cleared = Despejado
figure-click-rate = Clics por segundo
button-watch-fewest = Ver los clics mínimos
meaning-zini = Una estimación rápida de los clics mínimos, que también usan otros programas.
meaning-fewest = El mínimo de clics para despejar este tablero, con banderas y acordes.
figure-effective = Efectivos
meaning-effective = Tus clics que abrieron una casilla o pusieron bandera en una mina.
figure-correctness = Precisión
meaning-correctness = La proporción de tus clics que fueron efectivos.
figure-throughput = Rendimiento
meaning-throughput = Clics necesarios hechos por cada clic efectivo.
figure-estimate = Estimado
meaning-estimate = El tiempo que lleva todo el tablero a este ritmo.
figure-rqp = RQP
meaning-rqp = El tiempo dividido entre tu velocidad. Cuanto menor, mejor.
figure-stnb = STNB
meaning-stnb = Un índice que compara partidas de los tres niveles de competición.
figure-openings = Aperturas
meaning-openings = Zonas que se abren de una vez.
figure-islands = Islas
meaning-islands = Grupos de números que no tocan ninguna de esas zonas.
figure-path = Recorrido
meaning-path = Cuánto se movió el puntero, en píxeles de un tablero con casillas de 16 de ancho.

## History and replays

history-title = Historial
button-back-to-game = ‹ Atrás
history-games = Partidas
history-charts = Gráficos
history-records = Récords
history-played = Fecha
history-flags = Banderas
history-with-flags = Banderas
history-no-flags = Sin banderas
history-named = { $name } { $value }
history-no-date = sin fecha
history-assisted = asistida
history-imported = Importada
history-imported-from = Importada: { $name }
history-won = Ganada
history-games-won = Ganadas
history-won-here = Ganadas, sin importadas
history-restarts = { $restarts } { $restarts ->
        [one] reinicio
       *[other] reinicios
    }
history-scope = Estas cifras son de { $kind }.
history-legend = Las filas doradas son récords, y las grises no cuentan
history-meaning-bbbv = 3BV son los clics que requiere un tablero sin banderas
history-meaning-speed = 3BV/s son los clics necesarios que hiciste por segundo
history-meaning-ioe = IOE son los clics necesarios divididos entre los que hiciste
history-lost = Perdida
history-lost-at = Perdida, { $percent } %
history-wins-and-losses = Victorias y derrotas
history-best-time = Mejor tiempo, { $level }
history-recent-mean = { $wins ->
        [one] Última victoria
       *[other] Media de las últimas { $wins } victorias
    }
history-won-of = { $wins } de { $games }
history-streak = Racha de victorias
history-streak-now = { $now }, récord { $best }
history-nothing-yet = Aquí aparecerán tus partidas. En Juego > Archivos puedes importar repeticiones de otros programas.
history-no-charts = Los gráficos aparecen tras dos partidas en un mismo nivel. La práctica no cuenta.
record-heading = Récord
record-value = Mejor
record-time = Tiempo
record-speed = Velocidad (3BV/s)
record-efficiency = Eficiencia (IOE)
record-no-flags = Tiempo sin banderas
record-for-bbbv = Tiempo con 3BV de { $bbbv }
record-none = Tu primera victoria fijará los primeros récords. Las partidas de práctica no cuentan.
history-level = Nivel
history-mode = Modo
history-result = Resultado
history-order = Orden
history-any-level = Todo nivel
history-any-mode = Todo modo
history-any-result = Todo resultado
history-wins = Victorias
history-losses = Derrotas
history-given-up = Abandono
history-unknown =
    { $count ->
        [one] Se conserva 1 entrada más para una versión más reciente del juego.
       *[other] Se conservan { $count } entradas más para una versión más reciente del juego.
    }
history-empty = Ninguna partida coincide con estos filtros.
history-count = { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
chart-times = Tiempos de victoria, { $level }
chart-spread = Victorias por tiempo
chart-mean = media de { $wins }
chart-record = récord
chart-bar = { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    } entre { $from } y { $to }
chart-win-rate = Tasa de victorias, últimas { $games } partidas
chart-speed = 3BV/s en victorias, { $level }
history-speed = Velocidad
history-time-went = { $games ->
    [one] En qué se fue el tiempo en tu última partida que no fue de práctica
   *[other] En qué se fue el tiempo en tus últimas { $games } partidas
}
history-no-hesitations = Ningún patrón te detuvo mucho tiempo.
history-pattern-cost = { $count ->
    [one] Te costó { $time } en una duda.
   *[other] Te costó { $time } en { $count } dudas.
}
button-run = Ver
button-pause = Pausa
button-speed = Ritmo
button-next-mark = Otra marca
button-from-here = Jugar desde aquí
replay-title = Repetición
replay-time = { $time } / { $total } s
replay-speed = { $speed }×
replay-by = Partida de { $player }
replay-solution = Esta solución sabe dónde están las minas y solo pone banderas donde ahorran clics.
replay-needless = Riesgos innecesarios: { $count }
replay-forced = Apuestas forzadas: { $count }
replay-wrong-flags = Banderas erróneas: { $count }
replay-hesitations = Jugadas lentas: { $count }
replay-wait = Tardaste { $time } en esta jugada.
replay-sight = El patrón que llevaba a ella era «{ $pattern }».
button-practise-pattern = Practicar este patrón
replay-no-marks = Sin apuestas ni banderas erróneas.
replay-reviewing = Buscando apuestas y banderas erróneas...
viewer-unproved-flag = Esta bandera está en una casilla segura, y los números no demostraban si lo era o no.

## Keys

keys-title = Teclas
keys-board = En el tablero
keys-game = El juego
keys-coach = El tutor
keys-view = La vista
keys-fixed = Siempre iguales
keys-choose = Elige una tecla para cambiarla.
keys-press = Pulsa una tecla para «{ $usage }». Supr la quita; Esc cancela.
keys-reserved = Esa tecla no está disponible. Pulsa otra, o Esc.
keys-taken = { $key } ya no es «{ $usage }».
keys-are-reset = Cada tecla tiene su función habitual.
keys-menus = Menús
keys-menus-how = F10 o Alt, y luego las flechas o una letra.
keys-dialogs = Diálogos y tarjetas
keys-dialogs-how = Tab, Enter y Esc; ← y → pasan las páginas de un diálogo.
keys-pan = Desplazar
keys-pan-how = Mayús + una dirección, Espacio + arrastrar, o la rueda.
keys-zoom = Zoom
keys-zoom-how = Ctrl + la rueda.
keys-region = Seleccionar
keys-region-how = Ctrl + arrastrar selecciona varias casillas para jugarlas a la vez; en Mac, Cmd + arrastrar.
keys-replay = Repetición
keys-replay-how = Espacio reproduce, ← y → dan un paso, S muestra los ritmos, M va a la siguiente marca y Enter te da el control.
keys-proof = Demostraciones
keys-proof-how = La tecla de pista muestra la línea siguiente, y Retroceso, la anterior.
keys-analysis-how = De 0 a 8 y Retroceso eligen una ficha y la ponen en el cursor. Q elige la ficha que pregunta por qué.
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-space = Espacio
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
key-none = ninguna
waiting = ...
usage-up = Arriba
usage-down = Abajo
usage-left = Izquierda
usage-right = Derecha
usage-region = Seleccionar casillas
usage-swap = Invertir abrir y bandera
usage-status = Decir minas y tiempo
usage-keys = Esta lista de teclas
usage-zoom-in = Acercar
usage-zoom-out = Alejar
usage-full-screen = Pantalla completa

## Skins

skin-refused = { $folder } no es un diseño, así que el tema no cambia. { $cause }
skin-missing = Faltan estas fichas: { $tiles }.
skin-not-a-picture = { $tile } no es una imagen PNG o BMP completa.
skin-too-large = { $tile } mide más de { $most } píxeles por lado.
skin-not-square = { $tile } mide { $width } × { $height } píxeles, y una ficha debe ser cuadrada.
skin-odd-size = La ficha { $tile } mide { $side } píxeles por lado, y las demás, { $usual }.
skin-not-kept = El diseño solo durará hasta que se cierre el juego, porque no se puede guardar una copia: { $cause }.
skin-gone = La copia guardada de tu diseño falta o está dañada, así que el tema es Clásico. Vuelve a cargar el diseño para recuperarlo.

## For screen readers

speech-board = Tablero de Buscaminas. Columnas: { $columns }. Filas: { $rows }. Minas: { $mines }. F10 abre los menús, y F1, la ayuda.
speech-shape = Forma: { $shape }.
speech-place = fila { $row }, columna { $column }
speech-cell = { $tile }, { $place }.
speech-above = Arriba: { $cells }.
speech-left = Izquierda: { $cells }.
speech-right = Derecha: { $cells }.
speech-below = Abajo: { $cells }.
tile-empty = vacía
tile-covered = tapada
tile-flag = bandera
tile-question = interrogación
tile-mine = mina
tile-exploded = mina detonada
tile-wrong-flag = bandera errónea
tile-proved-safe = segura demostrada
tile-proved-mine = mina demostrada
tile-risk = { $percent } % de riesgo
tile-estimate = cerca de { $percent } % de riesgo
speech-opened-one = Abierta: { $tile }.
speech-opened = { $cells ->
    [one] 1 casilla abierta.
   *[other] { $cells } casillas abiertas.
}
speech-flagged = Bandera puesta. Minas restantes: { $left }.
speech-questioned = Interrogación. Minas restantes: { $left }.
speech-unmarked = Marca quitada. Minas restantes: { $left }.
speech-undone = Jugada anulada. Minas restantes: { $left }.
speech-nothing = No cambió nada.
speech-resumed = Partida reanudada
speech-status = Minas restantes: { $left }. Segundos: { $seconds }.
speech-status-unknown = No se sabe cuántas minas quedan.
speech-number-at = { $digit } en { $place }
lit-numbers = Números señalados: { $places }.
lit-outline = Con contorno: { $places }.
lit-group = Grupo { $letter }: { $places }.
lit-supposed-mines = Punteadas, como mina: { $places }.
lit-supposed-safe = Punteadas, como seguras: { $places }.
lit-played = Se abre a continuación: { $places }.
lit-impossible = No cuadra: { $places }.
lit-satisfied = Números completos: { $places }.
lit-doubtful = De lectura dudosa: { $places }.
lit-safe = Con marca de segura: { $places }.
lit-mines = Con cruz: { $places }.
lit-guess = Con círculo: { $places }.
lit-wrong-flags = Banderas erróneas: { $places }.
speech-region = Selección de { $columns } por { $rows } casillas
speech-ticked = marcado
speech-on = activado
speech-off = desactivado
speech-list = abre una lista
speech-question = Enter equivale a «{ $answer }», y Escape cancela.
speech-step-back = Un paso atrás
speech-step-forward = Un paso adelante
speech-smaller = Reducir
speech-larger = Aumentar
speech-unavailable = no disponible
speech-submenu = submenú
speech-previous-page = Página anterior
speech-next-page = Página siguiente
