# This text is model-written. CONTRIBUTING.md says how to correct it.

title = Сапёр
title-practice = Сапёр (тренировка)
title-no-guess = Сапёр (без угадывания)
title-fair = Сапёр (честный)
title-strict = Сапёр (строгий)
title-daily = Сапёр (поле дня)
title-replay = Сапёр (повтор)
title-analysis = Сапёр (анализ)
title-training = Сапёр (обучение)
title-campaign = Сапёр (кампания)
title-room = Сапёр (с друзьями)
title-not-saving = Сапёр (без сохранения)
seconds = { $seconds } с
milliseconds = { $time } мс
pixels = { $length } пикс.
verbatim = { $text }
decimal = { $whole },{ $decimals }
date = { $day }.{ $month }.{ $year }
date-and-time = { $date } { $hour }:{ $minute }
between-sentences = {" "}
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
between-items = ,{" "}

## Menus

menu-game = &Игра
menu-options = &Опции
menu-coach = &Тренер
menu-help = &Справка
switch-open = Копать
switch-flag = Флажок
item-new = &Новая игра
item-beginner = Но&вичок
item-intermediate = &Любитель
item-expert = &Эксперт
item-choose-game = Вы&брать игру...
item-today = &Сегодня...
item-friends = Игра с &друзьями...
item-share = П&оделиться
item-files = &Файлы
item-open = &Открыть повтор, поле или снимок...
item-import = &Импорт повторов...
item-save-game = &Сохранить эту игру...
item-export-history = &Экспорт истории в CSV...
item-back-up = Создать &резервную копию...
item-restore = &Восстановить из копии...
item-history = &История и рекорды...
web-item-home-screen = &Хранить рекорды на устройстве...
item-unfinished = &Незаконченные игры...
item-watch-this-game = Ра&збор этой игры
item-copy-link = Копировать &ссылку на поле
item-copy-code = Копировать &код поля
item-copy-pttacg = Ко&пировать ссылку PTTACG
item-challenge = &Бросить вызов другу
item-copy-position = Копировать позицию &текстом
item-paste = &Вставить поле или снимок
item-hint = &Совет
item-odds = &Шансы мины
item-ask-cell = Спросить о &клетке
item-draft = &Эскиз
item-autoplay = Смотреть &решение
item-explaining = С &объяснением шагов
item-slow = &Медленно
item-fast = &Быстро
item-fastest = О&чень быстро
item-stop = &Стоп
item-undo = Х&од назад
item-retry = &Переиграть это поле
item-unlock-aids = Раз&блокировать помощь
item-learn = &Уроки и задачи...
item-analysis = Поле для &анализа
item-analyse-this = &Эта позиция
item-analyse-empty = &Пустое поле
item-analyse-last = По&следняя позиция
item-analyse-pasted = &Вставить позицию или снимок
item-analyse-file = &Открыть файл .mine...
item-analyse-total = &Мины и края...
item-read-picture = Распознать с&нимок экрана...
item-pause = &Пауза
item-best-times = Лу&чшее время...
item-statistics = С&татистика...
item-exit = Вы&ход
item-settings = &Настройки...
item-flag-mode = &Флажок вместо открытия
item-keys = К&лавиши...
item-zoom-in = У&величить
item-zoom-out = У&меньшить
item-fit = &Поле целиком
item-full-screen = Во весь &экран
item-region-chord = &Открыть вокруг готовых цифр
item-region-flag = &Флажки на очевидные мины
item-region-clear = &Снять отметки
item-how-to-play = &Как играть
item-about = &Об игре

## Cards

status-not-saving = Не сохраняется
pause-title = Пауза
pause-click-or-press = Чтобы продолжить, щёлкните по полю или нажмите { $key }.
pause-tap = Чтобы продолжить, коснитесь поля.
button-resume = Продолжить
result-won = Победа
result-record = Новый рекорд
result-lost = Вы попали на мину
result-faster = на { $time } быстрее
result-slower = +{ $time }
result-tie = то же время
result-cleared = пройдено { $percent }%
result-saved = Сохранено
result-best = Ваш рекорд: { $time }
result-streak = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } побед
    } подряд
result-practice = Тренировка: без рекорда
result-paused = В этой игре была пауза, поэтому рекорд не засчитан.
result-streak-ended = Серия из { $wins ->
        [one] { $wins } победы
        [few] { $wins } побед
        [many] { $wins } побед
       *[other] { $wins } побед
    } прервалась.
result-counting-guesses = Считаем ходы наугад...
result-no-guesses = Вы ни разу не угадывали.
result-lost-without-guess = До этого хода вы не угадывали.
result-guesses = Вы сделали { $guesses ->
        [one] { $guesses } ход
        [few] { $guesses } хода
        [many] { $guesses } ходов
       *[other] { $guesses } ходов
    } наугад. Шанс уцелеть был { $chance }.
result-guesses-ruled = Вы сделали { $guesses ->
        [one] { $guesses } ход
        [few] { $guesses } хода
        [many] { $guesses } ходов
       *[other] { $guesses } ходов
    } наугад. В классическом режиме шанс уцелеть был бы { $chance }.
result-slim-chance = меньше 0,1%
result-unjudged = Поле слишком запутанное, чтобы оценить { $moves ->
        [one] { $moves } ваш ход
        [few] { $moves } ваших хода
        [many] { $moves } ваших ходов
       *[other] { $moves } ваших ходов
    }.
result-strict = В строгом режиме лишний ход наугад всегда попадает на мину.
result-difficulty = Сложность: { $grade }{ $steps ->
        [0] {"."}
        [one] , { $steps } трудный шаг, где двух цифр мало.
        [few] , { $steps } трудных шага, где двух цифр мало.
        [many] , { $steps } трудных шагов, где двух цифр мало.
       *[other] , { $steps } трудных шагов, где двух цифр мало.
    }
result-best-speed = Это ваша лучшая скорость: { $figure } 3BV/s.
result-best-efficiency = Это ваша лучшая эффективность: IOE { $figure }.
result-best-no-flags = Это ваше лучшее время без флажков.
result-best-for-bbbv = Это ваше лучшее время на поле с 3BV { $bbbv }.
button-challenge = Бросить вызов
challenge-title = Вызов
challenge-friend = Ваш друг
challenge-start = { $name } проходит это поле за { $time }.
challenge-how = Начните с клетки с галочкой и обгоните полоску соперника.
challenge-won = Вы быстрее
challenge-tied = Ничья
challenge-lost = Друг быстрее
challenge-helped = Пройдено с помощью
challenge-invitation = Скопируйте это сообщение целиком, откройте «Сапёр» и выберите Игра > Поделиться > Вставить. Побьёте моё время
challenge-link-copied = Ссылка скопирована. Отправьте её другу, чтобы посоревноваться на этом поле.
challenge-code-copied = Код скопирован. Отправьте его другу: чтобы посоревноваться с вами, код нужно вставить в игру.
live-title = Эта игра
pace-you = Вы
pace-best = Ваш рекорд
pace-to-beat = Цель: { $time }
pace-level = Вровень
pace-ahead = Впереди на { $time }
pace-behind = Позади на { $time }
button-new-game = Новая игра
button-review = Разбор
button-details = Детали
button-all-figures = Все данные
button-practise-mistake = Отработать ошибку
daily-title = Поле дня
daily-first-try = { $date } (UTC) это поле у всех одно, и время засчитывается только с первой попытки.
daily-again = Вы уже пробовали поле за { $date }, так что это тренировка. Но победа сохранит вашу серию.
daily-past = Это поле за { $date }. Вы играете с опозданием, поэтому серию оно не продлит.
daily-cleared = Поле дня пройдено
daily-late = с опозданием
daily-was-late = Сыграно с опозданием
daily-practice = тренировка
daily-streak = { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    } подряд
daily-share-title = Сапёр, поле дня за { $date }
button-copy-result = Копировать итог
toast-result-copied = Результат скопирован. Решения он не выдаёт.
known-title = Известное поле
known-start = Этим полем поделились или на нём уже играли. Начните с клетки с галочкой, как в той игре.
known-no-start = Мины уже расставлены, так что подорваться можно и на первом клике.
known-mines-may-move = Мины уже расставлены, но в этом режиме они перемещаются, если того требует ход наугад.
known-practice = Это тренировка, рекорд не засчитывается.
ask-practice-title = Продолжить без рекорда?
ask-practice = Игра с помощью (советом, шансами или отменой хода) не даёт рекорда. Следующая снова пойдёт в зачёт. Этот вопрос задаётся один раз.
ask-analyse-in-game = Во время игры анализ позиции считается помощью, поэтому эта игра не даст рекорда.
ask-try-title = Потратить попытку дня?
ask-spend-try = На поле дня время засчитывается только с первой попытки. Она станет тренировкой, а другой зачётной не будет.
ask-end-try = На поле дня время засчитывается только с первой попытки. Новая игра её прервёт, а другой зачётной не будет.
ask-give-up-title = Бросить игру?
ask-end-waiting = Ваша игра ещё ждёт вас, а так она закончится.
ask-end-for-import = Если открыть то поле, текущая игра закончится.
ask-end-for-retry = Если начать это поле заново, текущая игра закончится.
ask-end-long = Эта игра идёт уже давно, а новая её завершит.
button-give-up = Бросить

## Today

today-title = Сегодня
today-days = { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }
today-in-a-row = подряд.
today-best-run = Ваша лучшая серия: { $days }.
today-untried = Уровень «Любитель», угадывать не придётся. Время засчитывается только с первой попытки.
today-unfinished = Ваша первая попытка ещё не закончена.
today-tried = Первая попытка позади, но если пройти поле сегодня, серия продолжится.
today-cleared = Вы прошли его за { $time }.
today-next-in-minutes = Следующее поле через { $minutes } мин.
today-next-in-hours = Следующее поле через { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
        [many] { $hours } часов
       *[other] { $hours } часов
    }.
today-calendar = Календарь
today-calendar-legend = Закрашенный день — победа, со звездой — с первой попытки и без помощи. Часы — победа с опозданием, точка — поле ещё не пройдено.
today-mistakes-due = { $due ->
        [0] Повторять нечего
       *[other] Пора повторить: { $due }
    }
today-mistakes-why = Поражения, которых можно было избежать, возвращаются как задачи.
today-played = Сыграно сегодня
today-no-games = Игр пока нет
today-practice = { $games ->
        [one] { $games } тренировка
        [few] { $games } тренировки
        [many] { $games } тренировок
       *[other] { $games } тренировок
    }
today-wins = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } побед
    } из { $games }
today-best = Лучшее время ({ $level }): { $time }
speed-figure = { $speed } 3BV/s
button-history = История
button-try-again = Ещё раз
date-day = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
date-month = { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
date-weekday = { $day ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
speech-previous-month = Предыдущий месяц
speech-next-month = Следующий месяц
speech-begun = начато
speech-cleared = пройдено
speech-cleared-late = пройдено с опозданием
speech-starred = пройдено со звездой

## Servers

server-ask-address = Его адрес, например https://club.example. Оставьте пустым, если сервер не нужен.
server-bad-address = Это не адрес сервера. Адрес выглядит так: https://club.example или http://192.168.1.5:8080.
server-nameless = Игрок { $number }
server-unreachable = Сервер { $host } не отвечает.
server-not-understood = По адресу { $host } отвечает не сервер «Сапёра».
refused-update-game = Эта игра старее сервера { $host }. Обновите игру или перезагрузите её страницу.
refused-update-server = Сервер { $host } старее этой игры. Попросите владельца обновить его.
refused-too-much = Из вашей сети на сервер пришло слишком много запросов. Повторите через минуту.
refused-too-slow = Связь с сервером слишком медленная.
refused-server-full = Сервер переполнен. Повторите позже.
refused-storage = Сервер сейчас ничего не может сохранить. Возможно, его диск заполнен.
refused-name = Сервер не принимает ваше имя. Его можно изменить в настройках.
refused-unknown-player = Сервер больше не помнит вас или вашу попытку. В следующий раз вы сыграете как новый игрок.
refused-no-room = Комната закрыта или её код неверен.
refused-room-full = В комнате нет свободных мест.
refused-removed = Ведущий удалил вас из комнаты.
refused-seat-taken = Вы вошли в эту комнату в другом окне или вкладке. Устройству положено одно место.
refused-too-late = В комнате уже что-то изменилось, и это больше невозможно.
refused-board = Для комнаты нужно поле хотя бы с одной миной и не больше { $cells ->
        [one] { $cells } клетки
        [few] { $cells } клеток
        [many] { $cells } клеток
       *[other] { $cells } клеток
    }.
refused-no-board = Поле такого размера без угадывания не нашлось. Попробуйте другое число мин.
refused-time = Ваши часы разошлись с часами сервера.
refused-too-many-moves = В игре на сервере может быть не больше { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }.
refused-second-try = За этот день уже принята другая ваша попытка.
refused-not-found = На сервере этого больше нет.
refused-other = Сервер отклонил данные игры. Возможно, игру или сервер пора обновить.

## Rooms

room-friends-title = Игра с друзьями
room-no-server = Для гонок и общих полей нужен сервер. Вставьте приглашение друга или запустите minesweeper-server из комплекта игры и введите его адрес.
room-ask-invitation = Приглашение, код комнаты или адрес сервера
room-not-an-invitation = Это не приглашение. Нужна ссылка или код комнаты, например K7QD-2M.
room-code-needs-server = По коду не понять, на каком сервере комната. Попросите ссылку целиком.
room-join-title = Войти в комнату?
room-join-host = Игра подключится к { $host } и передаст туда ваше имя и ходы.
room-join-leaves = Вы покинете текущую комнату.
room-keep-server = Запомнить этот сервер
room-connecting = Подключение к { $host }...
room-reconnecting = Восстановление связи...
room-moves-count = Играйте дальше. Ходы отправятся, когда вернётся связь.
room-is-left = Вы больше не в комнате.
room-title = Комната
room-name = Комната { $code }
room-invite-how = Отправьте эту ссылку друзьям. Регистрация и установка им не нужны.
room-only-local = Эта ссылка работает только на этом компьютере. Чтобы позвать других, подключитесь к серверу по сетевому адресу компьютера.
room-game = Игра
room-board = Поле
room-match = Матч
room-first-to = { $wins ->
        [1] Один раунд
        [one] До { $wins } победы
        [few] До { $wins } побед
        [many] До { $wins } побед
       *[other] До { $wins } побед
    }
room-race-rules = У всех одинаковое поле без угадывания. Раунд выигрывает самый быстрый, а попавший на мину выбывает.
room-together-rules = Вы вместе проходите одно поле без угадывания. Мина заканчивает игру для всех.
room-host-chooses = Игру выбирает ведущий.
room-players = Игроки
room-host = Ведущий
room-watches = Смотрит
room-away = Не в сети
room-is-ready = На старте
room-wins = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } побед
    }
room-needs-two = Для раунда нужны два игрока.
room-waits-for-ready = Раунд начнётся, когда все будут на старте.
room-ask-remove = Удалить игрока { $name } из комнаты? Вернуться в неё будет нельзя.
room-ask-end-round = Прервать раунд для всех? Выиграть сможет только тот, кто уже закончил.
room-ask-new-match = Начнётся новый матч, и победы всех игроков обнулятся.
room-came = { $name } входит в комнату.
room-went = { $name } покидает комнату.
room-you-host = Теперь игру ведёте вы.
room-game-changed = Ведущий изменил игру.
room-finished = { $name } финиширует за { $time }.
room-round = Раунд { $number }
room-starts-in = Старт через { $seconds }...
room-out-at = сход на { $share }
room-cells = { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
        [many] { $cells } клеток
       *[other] { $cells } клеток
    }
room-place = У вас { $place }-е место
room-you-are-out = Вы выбыли
room-idle-warning = Остальные ждут. Скорее сделайте ход, иначе вы выбываете.
room-out-for-idling = Вы выбыли: две минуты без хода
room-you-finished = Вы закончили
room-time-pending = Время идёт, пока сервер не получит ваши ходы.
room-servers-clock = по часам сервера
room-cleared-together = Пройдено вместе
room-hit-mine = { $name } попадает на мину
room-round-ended = Раунд прерван
room-you-win-round = Вы выиграли раунд.
room-wins-round = { $name } выигрывает раунд.
room-you-win-match = Вы выиграли матч!
room-wins-match = { $name } выигрывает матч!
room-others-play = Остальные ещё играют. Выберите поле, чтобы посмотреть.
room-whose-board = Это поле игрока { $name }.
room-waits-for = Ждём: { $names }.
room-ready-players = Уже на старте: { $names }.
room-you-watch = В этом раунде вы зритель.
room-round-goes-on = Идёт раунд.
room-still-in = Вы всё ещё в этой комнате. Следующий раунд вернёт вас туда.
room-was-in = Когда игра закрылась, вы были в этой комнате на { $host }.
ask-give-up-round = Вы выбудете из этого раунда.
toast-invitation-copied = Приглашение скопировано.
button-paste-invitation = Вставить
button-type-it = Ввести...
button-join = Войти
button-join-other = В другую...
button-copy-invitation = Копировать ссылку
button-leave-room = Выйти
button-back-to-room = Вернуться
button-room = Комната
button-ready = На старт
button-rematch = Реванш
button-your-name = Ваше имя...
button-only-watch = Смотреть
button-start-now = Начать
button-end-round = Прервать раунд
button-give-up-round = Сдаться
button-remove = Удалить
button-with-dialog = { $label }...

## The daily ranking

ranking-title = Рейтинг дня
ranking-today = Рейтинг за сегодня
ranking-untried = Для рейтинга даётся одна попытка, без помощи и пауз. Время пойдёт, когда вы нажмёте «Играть».
ranking-running = Ваша попытка для рейтинга началась, и время идёт.
ranking-asking = Получаем поле с сервера...
ranking-offline = Можно сыграть поле дня без сети. Оно сохранит серию, но в рейтинг не попадёт.
ranking-empty = Поле этого дня никто не прошёл.
ranking-your-name = Вы играете как { $name }.
ranking-try-first = Повторы доступны после вашей попытки.
ranking-place-of = У вас { $place }-е место из { $total }.
ranking-wins = { $wins ->
        [one] Поле прошёл { $wins } игрок
        [few] Поле прошли { $wins } игрока
        [many] Поле прошли { $wins } игроков
       *[other] Поле прошли { $wins } игроков
    }
ranking-sending = Отправляем попытку на { $host }...
ranking-kept = Попытка сохранена и отправится при первой возможности.
ranking-counted = Вы в рейтинге со временем { $time }.
ranking-place = У вас { $place }-е место в рейтинге дня со временем { $time }.
ranking-try-over = Это была ваша попытка для рейтинга. Повторы других игроков есть на экране «Сегодня».
ranking-not-counted = Ваша попытка не попала в рейтинг.
ranking-column-place = Место
ranking-column-name = Имя
button-whole-ranking = Весь список
button-play-offline = Без сети
button-watch = Смотреть
speech-previous-day = Предыдущий день
speech-next-day = Следующий день

## The campaign

campaign-title = Кампания
campaign-stage = { $number }. { $chapter }
campaign-place = Поле { $number } из { $boards }
campaign-stars = { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
        [many] { $stars } звёзд
       *[other] { $stars } звёзд
    }
campaign-standing = Вы прошли { $cleared } из { $boards ->
        [one] { $boards } поля
        [few] { $boards } полей
        [many] { $boards } полей
       *[other] { $boards } полей
    }.
campaign-star-why = За поле без промахов и советов даётся звезда.
campaign-open-ahead = Следующие три поля всегда открыты.
campaign-rules = Угадывать здесь не нужно. Ход наугад отменяется.
campaign-slip = Это промах
campaign-taken-back = Ход отменён, играйте дальше.
campaign-cleared = Поле { $number } пройдено
campaign-star-earned = Без промахов и советов: звезда ваша.
campaign-with-hint = Вам помогли. Пройдите поле сами, чтобы получить звезду.
campaign-with-slips = У вас { $slips ->
        [one] { $slips } промах
        [few] { $slips } промаха
        [many] { $slips } промахов
       *[other] { $slips } промахов
    }. Звезду дают за игру без промахов и советов.
campaign-next-chapter = Начинается новая глава: { $chapter }.
campaign-finished = Вы прошли все поля.
button-all-boards = Все поля
button-start-again = Заново
button-next-board = Дальше
chapter-one-number = Одна цифра
chapter-one-number-idea = Цифра считает мины вокруг себя. Если закрытых клеток рядом ровно столько же, все они — мины. Когда её мины найдены, остальные клетки безопасны.
chapter-one-one-idea = Двум цифрам может быть нужно поровну мин, как двум 1. Если все закрытые клетки одной касаются и другой, то остальные клетки другой безопасны.
chapter-one-two-idea = Цифре может быть нужно на одну мину больше, чем соседней, как 2 рядом с 1. Если у неё лишь одна клетка, которой нет у соседней, там мина.
chapter-walls = Вдоль стены
chapter-walls-idea = У прямой стены мины в 1-2-1 стоят напротив единиц, а в 1-2-2-1 — напротив двоек. Сначала вычтите из каждой цифры её флажки.
chapter-chains = Длинные цепочки
chapter-supposing-idea = Допустите, что в клетке мина, и проследите, что из этого следует. Если цифра не сходится, клетка безопасна. Не запутаться поможет «Эскиз».
chapter-summit = Вершина
chapter-summit-idea = Здесь нужно всё, что вы знаете: группы, цепочки, счётчик и допущения. Не спешите. Безопасная клетка есть всегда.

## Drafts and questions

draft-title = Эскиз
draft-how = Левый клик — допустить, что клетка безопасна, правый — что в ней мина. Ничего не откроется.
draft-how-by-touch = Касание — допустить, что клетка безопасна, удержание — что в ней мина. Ничего не откроется.
draft-fits = Пока все цифры сходятся. Это ещё не значит, что эскиз верен.
draft-broken = { $numbers ->
        [one] Не сходится { $numbers } цифра
        [few] Не сходятся { $numbers } цифры
        [many] Не сходятся { $numbers } цифр
       *[other] Не сходятся { $numbers } цифр
    }: ошибка в эскизе или во флажке.
draft-too-many-mines = Здесь больше мин, чем осталось на счётчике.
draft-too-few-mines = Так для мин остаётся слишком мало клеток.
button-clear = Стереть
ask-cell-title = Вопрос о клетке
ask-cell-choose = Выберите закрытую клетку.
ask-cell-safe = Эта клетка безопасна.
ask-cell-mine = В этой клетке мина.
ask-cell-unsettled = Эту клетку пока не определить. Её риск — { $risk }.
ask-cell-too-hard = Доказательство не найдено: позиция слишком запутанна для полного расчёта. Риск — примерно { $risk }.
ask-cell-goes-on = Выберите другую клетку или закройте карточку, чтобы играть дальше.

## Settings

settings-title = Настройки
settings-play = Игра
settings-assists = Автоходы
settings-speed = Темп
settings-look = Вид
settings-controls = Ввод
settings-sound-and-language = Звук и язык
setting-opens-area = Первый клик открывает область
setting-opens-area-why = Если выключено, первый клик безопасен, но может открыть лишь одну цифру.
setting-question-marks = Знаки вопроса
setting-question-marks-why = Повторная отметка меняет флажок на знак вопроса.
setting-loose-chords = Разрешить лишние флажки
setting-loose-chords-why = Цифра открывает соседей, даже если флажков больше, чем мин.
setting-small-beginner = Новичок 8 × 8
setting-small-beginner-why = Размер «Новичка» как в мировых рейтингах, а не 9 × 9.
setting-ranked = Рейтинговые правила
setting-ranked-why = «Новичок» — 8 × 8, первый клик может открыть одну клетку, а аккорд делается только двумя кнопками. При включении блокируется и помощь.
setting-dim-assist = Приглушать готовые цифры
setting-dim-assist-why = Цифра сереет, когда рядом нечего открывать и отмечать. Рекорды засчитываются как обычно.
setting-flag-assist = Флажки кликом по цифре
setting-flag-assist-why = Если все её закрытые соседи — мины, на них встают флажки. У таких игр свои рекорды.
setting-chord-assist = Аккорды по цепочке
setting-chord-assist-why = Аккорд продолжается на каждой новой цифре, у которой есть все флажки. Неверный флажок по-прежнему ведёт к поражению. У таких игр свои рекорды.
setting-lock-aids = Без помощи и автоходов
setting-lock-aids-why = Советы, шансы, отмена и автоходы выше не работают, так что случайная клавиша не испортит игру.
setting-live-figures = Данные по ходу игры
setting-live-figures-why = Карточка показывает ваши клики в игре и текущую статистику в повторе.
setting-pace-bar = Полоска темпа
setting-pace-bar-why = Карточка показывает, опережаете ли вы свой рекорд на этом уровне.
setting-record-folder = Сохранять повторы рекордов
setting-record-folder-why = Повтор нового рекорда сохраняется в файл, который откроют и другие программы.
setting-record-folder-is = Повторы сохраняются в { $folder }
name-missing = без имени
setting-explain-losses = Объяснять поражения
setting-explain-losses-why = Тренер говорит, можно ли было вычислить мину.
setting-name = Ваше имя
setting-name-why = Оно попадает в повторы, вызовы и экспорт истории, а на сервере его видят другие.
setting-server = Сервер
setting-server-why = На нём есть комнаты для игры с друзьями и поле дня с рейтингом.
button-enter-name = Ввести...
setting-theme = Тема
setting-theme-why = Системная — светлая или тёмная, как на вашем устройстве.
theme-classic = Классика
theme-light = Светлая
theme-dark = Тёмная
theme-system = Системная
theme-contrast = Контраст
theme-skin = Ваш скин
setting-cell-size = Размер клеток
setting-cell-size-why = «Авто» подгоняет поле под окно. Слишком большое поле прокручивается.
cell-size-automatic = Авто
button-smaller = −
button-larger = +
setting-tool-strip = Панель кнопок
setting-tool-strip-why = Кнопки «Совет», «Шансы», «Назад», «Пауза», «Копать» и «Флажок».
setting-text-size = Размер текста
setting-text-size-why = Меняет размер меню, диалогов и карточек, насколько позволяет экран.
setting-motion = Анимация
setting-motion-why = Клетки слегка движутся при открытии, а рекорд празднуется.
motion-by-theme = В светлой и тёмной
motion-full = Всегда
motion-reduced = Никогда
setting-negative-counter = Счётчик уходит в минус
setting-negative-counter-why = Счётчик мин показывает, что флажков больше, чем мин.
setting-skin = Скин
setting-skin-why = Играйте со своими плитками из папки с 17 картинками.
button-load = Выбрать...
setting-number-click = Аккорд на цифре
setting-number-click-why = Цифра со всеми флажками может открыть остальных соседей. Две кнопки вместе делают это всегда.
setting-number-tap-why = Цифра со всеми флажками может открыть остальных соседей.
chord-by-click = Один клик
chord-by-double-click = Двойной клик
chord-by-no-click = Две кнопки
setting-swap-buttons = Поменять кнопки мыши
setting-swap-buttons-why = На поле правая кнопка открывает, а левая ставит флажок.
setting-hold-to-question = Знак вопроса удержанием
setting-hold-to-question-why = Чтобы поставить его, подержите левую кнопку на клетке полсекунды.
setting-long-press = Долгое нажатие
setting-long-press-why = Сколько держать палец на клетке, чтобы поставить флажок.
setting-keys-why = Посмотрите, что делает каждая клавиша, и назначьте другие.
button-change = Изменить...
setting-sound = Звук
setting-sound-why = У открытия, флажка, победы и поражения свои короткие звуки.
sound-off = Выкл.
sound-quiet = Тихо
sound-medium = Средне
sound-loud = Громко
setting-language = Язык
setting-language-why = Язык меню, карточек и тренера.
language-system = Как в системе

## Toasts

toast-next-game = Это сработает со следующей игры.
toast-assists-next-game = Автоходы для флажков и аккордов изменятся со следующей игры.
toast-start-here = Начните с клетки с галочкой.
toast-aids-locked = Помощь заблокирована. Снять блокировку можно в меню «Тренер».
toast-no-aids = В игре на сервере помощи нет.
toast-too-hard-to-rule = Позиция слишком запутанна, чтобы понять, был ли ход наугад вынужденным.
toast-copied = Скопировано.
toast-saved = Сохранено.
toast-no-region = Выделять клетки можно после начала игры.
toast-region-idle = В выделенных клетках такого сделать нельзя.
toast-no-replay = Повтор этой игры не сохранён или не читается.
toast-copied-live = Скопировано. Это выдаёт мины, поэтому игра стала тренировкой.

## Dialogs

button-ok = ОК
button-start-game = Играть
button-cancel = Отмена
button-continue = Продолжить
button-reset = Сброс...
button-erase = Стереть всё
button-previous = ‹
button-next = ›
button-fit = Всё
button-unfit = Ближе
button-keys = Клавиши...
button-defaults = Сбросить
key-backspace = ←
key-clear = C
custom-columns = Столбцы
custom-rows = Строки
custom-mines = Мины
custom-density = Мины занимают { $percent }% клеток.
custom-not-a-number = { $field }: нужно целое число, а не «{ $text }».
level-beginner = Новичок
level-small-beginner = Новичок 8×8
level-intermediate = Любитель
level-expert = Эксперт
level-master = Мастер
master-why = На «Мастере» никогда не нужно угадывать и всегда есть трудные шаги. В строгом режиме ход наугад всегда попадает на мину.
level-custom = Особый
mode-title = Режим
mode-classic = Классика
mode-classic-why = Мины расставлены случайно, так что иногда нужна удача.
mode-no-guess = Без угадывания
mode-no-guess-why = Любое поле можно пройти одной логикой.
mode-fair = Честный
mode-fair-why = Вынужденный ход наугад всегда безопасен. Лишний может попасть на мину.
mode-strict = Строгий
mode-strict-why = Вынужденный ход наугад безопасен, а лишний всегда проигрывает.
mode-strict-no-guess = Строгий, без угадывания
mode-daily = Поле дня
mode-race = Гонка
mode-together = Вместе
mode-density = Плотность
mode-no-guess-boards = Поля без угадывания
mode-no-guess-boards-why = Угадывать там не приходится, поэтому любой ход наугад проигрывает.
mode-ruling = Проверяем, не сделан ли этот ход наугад. Следующие клики ждут своей очереди.
grade-title = Сложность
grade-any = Любая
grade-any-why = Поле может быть лёгким, средним или трудным.
grade-single = Низкая
grade-single-why = Всегда хватает одной цифры.
grade-pair = Средняя
grade-pair-why = Для некоторых ходов нужны две цифры сразу.
grade-deep = Высокая
grade-deep-why = Для некоторых ходов нужны несколько цифр или подсчёт мин.
best-title = Лучшее время
best-kind = { $level }: { $columns } × { $rows }, { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
        [many] { $mines } мин
       *[other] { $mines } мин
    }
    { $rule }
best-opening = Первый клик открывает область
best-safe = Первый клик безопасен, как в рейтингах
best-no-guess = Без угадывания, любая сложность
best-single = Без угадывания, низкая сложность
best-pair = Без угадывания, средняя сложность
best-deep = Без угадывания, высокая сложность
best-flag-assist = Автофлажки
best-chord-assist = Автооткрытие
best-both-assists = Автофлажки и автооткрытие
best-daily = Поля дня
    Первые попытки, новые сверху
best-daily-assisted = Поля дня с автоходами
    Только первые попытки
best-lost = поражение
best-abandoned = брошена
best-vacant = –
best-record = рекорд
best-paused = с паузой
best-imported = импорт
reset-title = Сброс лучшего времени
reset-question = Стереть лучшее время на всех уровнях и во всех режимах? Вернуть его можно будет только из прежней резервной копии.
practice-title = Тренировка
help-title = Как играть
help-goal = Откройте все клетки без мин. Цифра показывает, сколько мин в восьми клетках вокруг неё. Первый клик всегда безопасен.
help-open = Открыть
help-open-how = { $button } клик.
help-flag = Флажок
help-flag-how = { $button } клик отмечает мину.
help-chord = Аккорд
help-chord-how = Когда у цифры есть все флажки, клик по ней откроет остальное вокруг. То же делают две кнопки сразу, средняя или Shift + клик.
help-hint-how = { $key }, и ещё раз для каждой строки доказательства.
help-new = Заново
help-new-how = Смайлик или { $key }.
help-left = Левый
help-right = Правый
help-keys-how = Играть можно и с одной клавиатуры.
help-tap-open-how = Коснитесь клетки.
help-tap-flag-how = Подержите и отпустите. Или выберите внизу «Флажок» и коснитесь клетки.
help-tap-chord-how = Когда у цифры есть все флажки, коснитесь её, чтобы открыть остальное вокруг.
help-view = Вид
help-view-how = Двигайте пальцем, масштаб меняйте щипком.
help-tap-new-how = Коснитесь смайлика.
about-title = Об игре
about-version = Сапёр { $version }
about-licence = Свободная программа под лицензией MIT или Apache 2.0, на ваш выбор.
about-credits = Сделано на Bevy. Шрифты — Noto Sans CJK и Source Sans, под лицензией SIL Open Font License.

## Sizes

size-bad-columns = На поле может быть от 1 до { $most ->
        [one] { $most } столбца
        [few] { $most } столбцов
        [many] { $most } столбцов
       *[other] { $most } столбцов
    }.
size-bad-rows = На поле может быть от 1 до { $most ->
        [one] { $most } строки
        [few] { $most } строк
        [many] { $most } строк
       *[other] { $most } строк
    }.
size-bad-mines = Это поле вмещает от 0 до { $most ->
        [one] { $most } мины
        [few] { $most } мин
        [many] { $most } мин
       *[other] { $most } мин
    }.
size-bad-form = Размер — это beginner, intermediate, expert, master или СТОЛБЦЫxСТРОКИxМИНЫ, например 30x16x99.
size-bad-shape = В конце размера можно указать :ФОРМА или :ФОРМА:wrap. Формы: { $shapes }.
size-bad-wrap = При таком размере эта форма не замыкается. Подойдёт { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
        [many] { $columns } столбцов
       *[other] { $columns } столбцов
    } и { $rows ->
        [one] { $rows } строка
        [few] { $rows } строки
        [many] { $rows } строк
       *[other] { $rows } строк
    }.
shape-squares = Квадраты
shape-hexagons = Соты
shape-triangles = Тригоны
shape-pentagons = Пентагоны
shape-octagons = Октагоны
shape-snub = Мозаика
shape-kites = Дельтоиды
shape-florets = Цветки
shape-knight = Конь
shape-cross = Крест
shape-wrapped = { $shape }, без краёв
shape-squares-why = Цифра считает мины в восьми клетках, которые её касаются.
shape-hexagons-why = Цифра считает мины в шести клетках, которые её касаются.
shape-triangles-why = Цифра считает мины в двенадцати клетках, которые касаются её хотя бы углом.
shape-pentagons-why = Цифра считает мины в семи клетках, которые касаются её хотя бы углом.
shape-octagons-why = Цифра считает мины в соседних клетках: у восьмиугольника их восемь, у квадрата четыре.
shape-snub-why = Цифра считает мины в клетках, которые касаются её хотя бы углом: у квадрата их двенадцать, у треугольника девять.
shape-kites-why = Цифра считает мины в девяти клетках, которые касаются её хотя бы углом.
shape-florets-why = Цифра считает мины в восьми клетках, которые касаются её хотя бы углом.
shape-knight-why = Цифра считает мины в восьми клетках на расстоянии хода коня, а в соседних не считает.
shape-cross-why = Цифра считает мины в клетках сверху, снизу, слева и справа, по две с каждой стороны.
wrap-title = Замкнуть края
wrap-why = Противоположные края смыкаются. Бледные клетки — копии дальнего края.
setting-counted = Подсветка клеток цифры
setting-counted-why = Укажите на цифру, чтобы увидеть клетки, которые она считает.
counted-everywhere = Всегда
counted-on-shapes = На других формах
counted-where-apart = Конь и крест

## Storage

store-file-damaged = Файл { $file } повреждён, поэтому игра взяла его вторую копию.
store-file-missing = Файл { $file } не найден, поэтому игра взяла его вторую копию.
store-nothing-lost = Все результаты и повторы целы.
store-lost = Потеряно результатов и других записей: { $entries }. Потеряно повторов: { $replays }.
store-both-damaged = Обе копии ваших результатов повреждены, и часть могла пропасть. Удалось прочитать игр: { $games }.
store-damaged-kept = Повреждённый файл сохранён как «{ $place }».
store-old-damaged = Данные прежней версии повреждены, поэтому результаты могут быть неполными или неверными. Эти данные оставлены как есть. Удалось прочитать игр: { $games }.
store-old-results-lost = Не удалось прочитать до { $count ->
        [one] { $count } результата
        [few] { $count } результатов
        [many] { $count } результатов
       *[other] { $count } результатов
    }.
store-old-replays-lost = Не удалось прочитать повторов: { $count }.
store-old-games-lost = Не удалось прочитать незаконченных игр: { $count }.
store-restore-advice = Если у вас есть резервная копия, восстановите данные из неё.
store-none = В папке «{ $place }» нет данных этой игры.
store-game-damaged = Не удалось прочитать незаконченную игру. Она отложена в хранилище без изменений.
store-moves-lost = В незаконченной игре потеряны последние ходы и время: обе их копии повреждены.
store-unusable-settings = У этих настроек были значения, неизвестные этой версии, и они сброшены: { $names }.
store-newer = Часть данных сохранена более новой версией игры. Они оставлены как есть: эта версия их не показывает и не меняет.
store-not-saving = Играть можно, но настройки и рекорды не сохраняются. { $cause }
store-failed = Не удаётся записать в папку «{ $place }»: { $cause }.
store-unreadable = Не удаётся прочитать папку «{ $place }»: { $cause }.
store-locked = Хранилище занято другой программой.
store-no-resume = Эту игру нельзя сохранить: хранилище заполнено или недоступно. Если закрыть окно, она закончится.
unfinished-title = Незаконченные игры
unfinished-waits = Прежняя игра ждёт в меню Игра > Файлы > Незаконченные игры.
unfinished-none = Других отложенных игр нет.
unfinished-why = Когда вы закрываете окно игры или продолжаете другую, она ждёт здесь сколько угодно.
unfinished-page = Страница { $page } из { $pages }
unfinished-size = { $columns } × { $rows }
unfinished-daily = Поле дня { $date }
unfinished-state = { $time } · { $date }
unfinished-gone = Эта игра уже открыта в другом окне.
store-no-folder = Домашней папки нет. Укажите другую через --data-dir.

## Starting

start-bad-size = Нельзя сыграть «{ $size }». { $cause }
start-bad-language = В игре нет языка «{ $tag }». Есть такие: { $tags }.
start-bad-messages = В этом файле сообщений ошибка в строке { $line }.
start-no-display = Дисплей не найден. Запустите игру из графического сеанса; в Linux переменная DISPLAY или WAYLAND_DISPLAY должна указывать на работающий сеанс.
start-no-graphics = Игра не может вывести графику на этом компьютере. Вот что она пробовала:
    { $causes }
    Обновите видеодрайвер. В Debian или Ubuntu установите libvulkan1 и mesa-vulkan-drivers.
start-no-driver = драйвер не найден.
start-no-frame = не удалось рисовать в окне. Причина записана в файле log.txt в папке данных.
start-no-restart = Видеодрайвер дал сбой ({ $failure }), и игра не смогла перезапуститься: { $cause }. Ваша игра сохранена.
start-no-library = Нет системной библиотеки { $library }. В Debian или Ubuntu установите libxkbcommon-x11-0, libxcursor1, libxi6 и libxrandr2.
file-refused = Не удаётся открыть { $file }. { $cause }
file-missing = Такого файла нет.
file-not-a-file = Это папка или устройство, а не файл.
file-unreadable = Файл не читается: { $cause }
file-unknown-kind = Это не резервная копия и не картинка PNG, JPEG или WebP. Имя файла с полем оканчивается на .mbf, .abf, .board или .txt, с позицией — на .mine, с повтором — на .avf, .rmv, .mvf, .evf или .rawvf.
file-not-a-replay = Имя файла не оканчивается на .avf, .rmv, .mvf, .evf или .rawvf.
file-cut = Файл обрезан.
file-too-long = Файл больше { $most } МБ.
file-misnamed = Содержимое файла не соответствует его имени.
file-version = У файла версия формата { $version }, которой эта игра не знает.
file-other-rules = Игра шла по правилам, в которых клик действует иначе.
file-bad-event = В файле есть событие неизвестного типа { $code }.
file-bad-header = В файле нет правильной строки «{ $key }:».
file-bad-line = Строка { $line } — не целый ряд поля и не целое событие.
file-mine-count = Мин в файле больше или меньше, чем в нём указано.
file-too-big-to-write = Этот формат вмещает не больше 255 столбцов и 255 строк.
file-needs-squares = { $format } хранит только квадраты без замкнутых краёв. Форма этого поля: { $shape }.
file-too-long-to-write = Эта игра слишком длинная для файла такого формата.
file-not-written = Не удаётся записать { $file }: { $cause }
file-is-store = Не удаётся записать { $file }: там хранятся данные самой игры. Выберите другое имя.
replace-refused = Файл { $file } не заменён.
replace-other-kind = Он не того типа, что записываемый файл.
replace-unreadable = Возможно, это резервная копия с играми, которых нет в папке данных.
replace-fuller = Это резервная копия, и в ней больше, чем в папке данных. Пропало бы игр: { $games }. Повторов: { $replays }. Уроков и задач: { $training }.
replace-fuller-table = В этой таблице есть игры или столбцы, которых не будет в новой.
replace-same-file = В --back-up и --csv указан один и тот же файл.
replace-by-force = Проверьте имена файла и папки данных или добавьте --force, чтобы всё равно заменить его.
replace-other-name = Выберите другое имя или сначала восстановите данные из этой копии.
file-stopped = Вы остановили запись, поэтому файлы не созданы и не изменены.
csv-saved = История сохранена в { $file }. Игр: { $games }.
file-no-dialog = Система не показала окно выбора файла. В Linux установите xdg-desktop-portal или zenity.
save-title = Сохранить игру
save-evf = Повтор
save-evf-why = Открывается здесь и в программах других игроков.
save-rawvf = Повтор текстом
save-rawvf-why = Для скриптов и программ анализа.
save-board = Только поле
save-board-why = Мины без ходов.
button-save-as = В файл .{ $extension }
backup-not-one = Это не резервная копия этой игры, или она повреждена.
backup-damaged = Копия повреждена около байта { $position }, поэтому ничего не восстановлено.
backup-newer = Копия создана более новой версией игры.
backup-part-too-long = Одна из частей копии больше { $most } МБ, поэтому ничего не восстановлено.
backup-too-deep = В одной из частей копии вложенность глубже { $most ->
        [one] { $most } уровня
        [few] { $most } уровней
        [many] { $most } уровней
       *[other] { $most } уровней
    }, поэтому ничего не восстановлено.
backup-too-many-objects = В одной из частей копии больше { $most ->
        [one] { $most } объекта
        [few] { $most } объектов
        [many] { $most } объектов
       *[other] { $most } объектов
    }, поэтому ничего не восстановлено.
backup-too-many-values = В одной из частей копии больше { $most ->
        [one] { $most } значения
        [few] { $most } значений
        [many] { $most } значений
       *[other] { $most } значений
    }, поэтому ничего не восстановлено.
backup-too-many-entries = Записей или повторов в копии больше { $most }, поэтому ничего не восстановлено.
backup-history-too-long = История в копии даже без повторов больше { $most } МБ, поэтому ничего не восстановлено.
backup-title = Создание копии
backup-play-on = Пока можно играть дальше.
backup-saved = Резервная копия сохранена в { $file }.
backup-counts = Игр: { $games }. Повторов: { $replays }.
backup-without-store = Хранилище не удалось прочитать, поэтому в копии может быть лишь то, что было в памяти этого окна.
restore-title = Восстановление
restore-done = Восстановление завершено. Добавлено игр: { $games }. Добавлено повторов: { $replays }.
restore-training = Добавлено уроков и задач: { $count }.
restore-unknown-entries = Эта версия не понимает { $count ->
        [one] { $count } запись
        [few] { $count } записи
        [many] { $count } записей
       *[other] { $count } записей
    } и хранит { $count ->
        [1] её
       *[other] их
    } без изменений для более новой.
restore-damaged-replays = { $count ->
        [one] { $count } повтор в копии повреждён и пропущен
        [few] { $count } повтора в копии повреждены и пропущены
        [many] { $count } повторов в копии повреждены и пропущены
       *[other] { $count } повторов в копии повреждены и пропущены
    }.
restore-unusable-settings = { $count ->
        [one] Пропущена { $count } настройка со значением, неизвестным
        [few] Пропущены { $count } настройки со значениями, неизвестными
        [many] Пропущено { $count } настроек со значениями, неизвестными
       *[other] Пропущено { $count } настроек со значениями, неизвестными
    } этой версии.
restore-damaged-skin = Скин в копии повреждён и пропущен.
restore-stopped = Вы остановили восстановление. Всё добавленное остаётся; чтобы закончить, выберите тот же файл ещё раз.
restore-unfinished = Восстановление не удалось закончить. { $cause } Выберите тот же файл ещё раз, и оно продолжится с этого места.
import-title = Идёт импорт
import-progress = Файл { $done } из { $files }.
import-done = Импорт
import-players = Игроки из импорта
import-players-why = Укажите, чьи игры идут в ваши рекорды.
import-sources = Импорт повторов
import-sources-why = Добавьте в историю свои игры из других программ. Их можно и перетащить в окно.
import-folder = Папка
import-folder-why = Все повторы в ней и во вложенных папках.
import-files = Отдельные файлы
import-files-why = AVF, RMV, MVF, EVF или RAWVF.
button-folder = Папка...
button-files = Файлы...
import-added = В историю { $games ->
        [one] добавлена { $games } игра
        [few] добавлены { $games } игры
        [many] добавлено { $games } игр
       *[other] добавлено { $games } игр
    }.
import-repeated = Уже { $games ->
        [one] была { $games } игра
        [few] были { $games } игры
        [many] было { $games } игр
       *[other] было { $games } игр
    }.
import-not-saving = Импорт остановлен: ничего не сохраняется. Когда сохранение заработает, импортируйте те же файлы ещё раз, чтобы закончить.
import-stopped = Вы остановили импорт. Чтобы закончить, импортируйте те же файлы ещё раз.
import-skipped = { $files ->
        [1] Пропущен 1 файл:
        [one] Пропущен { $files } файл, например
        [few] Пропущены { $files } файла, например
        [many] Пропущено { $files } файлов, например
       *[other] Пропущено { $files } файлов, например
    } { $file }. { $cause }
import-no-move = В нём не открыто ни одной клетки.
import-nothing = Не удалось прочитать ни одного повтора.
import-whose = Кто из этих игроков вы? В рекорды и графики идут только ваши игры.
button-more-names = Ещё имена
import-own = { $games ->
        [one] { $games } игра, считается вашей
        [few] { $games } игры, считаются вашими
        [many] { $games } игр, считаются вашими
       *[other] { $games } игр, считаются вашими
    }
import-not-own = { $games ->
        [one] { $games } игра, не считается вашей
        [few] { $games } игры, не считаются вашими
        [many] { $games } игр, не считаются вашими
       *[other] { $games } игр, не считаются вашими
    }
import-claimed = Они считаются вашими играми.
import-not-claimed = Чтобы они считались вашими, добавьте --as-mine или выберите своё имя в Игра > Файлы > Импорт повторов.
file-wrong-length = В файле { $actual ->
        [one] { $actual } байт
        [few] { $actual } байта
        [many] { $actual } байт
       *[other] { $actual } байт
    }, а по заголовку должно быть { $expected }.
file-mine-off-board = Мина в столбце { $column }, строке { $row } (считая с 0) стоит за краем поля.
file-mine-repeated = Мина в столбце { $column }, строке { $row } (считая с 0) указана дважды.

## The web

web-storage-off = Этот браузер не даёт странице ничего сохранять.
web-storage-full = Хранилище браузера для этого сайта заполнено. Ничего не удалено. Сделайте резервную копию и освободите место на устройстве.
web-storage-failed = Хранилище браузера дало сбой ({ $cause }). Попробуйте перезагрузить страницу.
web-backup-handed-over = Браузер скачивает резервную копию.
web-risk-title = Сберегите свои рекорды
web-risk = Браузер может удалить ваши рекорды, если кончится место или вас не будет неделю. Резервная копия их сбережёт.
web-risk-back-up = Создать копию
web-home-risk = Этот браузер удалит ваши рекорды, если вас не будет неделю. Добавьте игру на экран «Домой», и она сохранит их навсегда.
web-home-show-steps = Показать как
web-home-title = Храните рекорды на устройстве
web-home-why = Приложение на экране «Домой» хранит рекорды всегда, но начинает с нуля. Вот как перенести ваши.
web-home-back-up = 1. Нажмите «Создать копию». Файл попадёт в «Загрузки».
web-home-install = 2. Нажмите в браузере «Поделиться», а затем «На экран „Домой“».
web-home-restore = 3. Откройте игру оттуда, нажмите «Восстановить» и выберите файл.
web-home-empty-title = Уже играли в браузере?
web-home-empty = У этого приложения свои рекорды. Чтобы перенести ваши, создайте копию в браузере и восстановите её здесь.
web-home-restore-now = Восстановить
web-bad-seed = «{ $seed }» — не сид. Сид — это целое число от 0 до { $most }.
web-no-language = Не удалось скачать язык { $language }. Игра попробует снова при следующем запуске.
web-copy-by-hand = Скопируйте это:
web-paste-by-hand = Вставьте код поля или ссылку:
web-role-button = кнопка
web-role-field = поле ввода
web-role-menu = меню
web-role-dialog = диалог
page-title = Сапёр
page-description = Классическая игра: поля без угадывания, тренер, который учит, и гонки с друзьями.
page-loading = Игра загружается
page-no-webgl = Игре нужен WebGL2, а в этом браузере его нет или он выключен. Включите аппаратное ускорение или попробуйте другой браузер.
page-no-download = Не удалось скачать игру. Проверьте подключение и повторите.
page-stopped = Игра остановилась. Ваши сохранённые рекорды целы.
page-retry = Повторить
page-no-script = Игре нужен JavaScript.

## Sharing and dealing

share-too-big = Поле слишком велико, чтобы им поделиться: код был бы длиннее { $most ->
        [one] { $most } символа
        [few] { $most } символов
        [many] { $most } символов
       *[other] { $most } символов
    }.
share-pttacg-too-big = Поле слишком велико для ссылки PTTACG: она вмещает не больше { $most ->
        [one] { $most } столбца и { $most } строки
        [few] { $most } столбцов и { $most } строк
        [many] { $most } столбцов и { $most } строк
       *[other] { $most } столбцов и { $most } строк
    }.
share-not-a-code = Это не код поля и не ссылка на него.
share-unknown = Это не поле. Игра читает свои коды и ссылки, ссылки PTTACG, идентификаторы Tatham, файлы .board, сетки из * и точек, MBF в hex, позиции .mine и снимки экрана.
share-only-a-number = Здесь только номер игры без её мин, поэтому сыграть её нельзя.
share-bad-pttacg = Ссылка PTTACG обрезана или набрана с ошибкой.
share-bad-tatham = Идентификатор Tatham обрезан или набран с ошибкой.
share-bad-board-file = Файл .board обрезан, или его цифры не сходятся с минами.
share-bad-row = Строка { $line } — не целый ряд поля.
share-bad-hex = Эти байты в hex — не поле MBF.
share-damaged = Код поля обрезан или набран с ошибкой.
share-newer = Код поля создан более новой версией игры.
share-too-long = Это слишком длинно для кода поля: в нём не больше { $most ->
        [one] { $most } символа
        [few] { $most } символов
        [many] { $most } символов
       *[other] { $most } символов
    }.
clipboard-failed = Буфер обмена недоступен: { $cause }
deal-title = Расстановка мин
deal-working = Ищем поле без угадывания...
deal-too-dense = Поле без угадывания должно начинаться с открытой области. Если начать с этой клетки, поместится не больше { $most ->
        [one] { $most } мины
        [few] { $most } мин
        [many] { $most } мин
       *[other] { $most } мин
    }.
deal-try-corner = Поле без угадывания должно начинаться с открытой области, а с этой клетки минам не хватит места. Начните с угла.
deal-not-found = Поле такого размера и сложности без угадывания не нашлось. Уменьшите число мин или смените сложность или режим в Игра > Выбрать игру.

## The coach

percent = { $percent }%
button-close = Закрыть
button-why = Почему?
button-play = Сыграть
button-next-line = Далее
button-done = Готово
button-undo = Назад
button-retry = Заново
button-stop = Стоп
coach-thinking = Думаю...
coach-playing = Играет решатель
coach-your-move = Ваш ход.
button-hint = Совет
button-next-hint = Ещё совет
button-odds = Шансы
odds-not-yet = Шансы появятся после первого клика.
odds-untouched = Каждая клетка без подписи: { $risk }.
odds-all-shown = На каждой закрытой клетке указаны её шансы.
odds-wrong-flags = Цифры опровергают { $flags ->
        [1] флажок
        [one] { $flags } флажок
        [few] { $flags } флажка
        [many] { $flags } флажков
       *[other] { $flags } флажков
    } в оранжевой рамке.
odds-legend = Число — это шанс мины. Галочка — безопасно, крестик — мина.
hint-opening = Первый клик безопасен. Клетка с галочкой хорошо для него подходит.
toast-guess-needs-button = Это ход наугад. Чтобы сделать его, нажмите «Сыграть».
hint-wrong-flag = По цифрам видно, что отмеченный флажок неверен.
hint-look = Посмотрите на { $numbers }.
hint-look-total = Сосчитайте оставшиеся мины и посмотрите на { $numbers }.
hint-look-total-alone = Сосчитайте оставшиеся мины.
hint-one-number = эту { $number }
hint-several-numbers = { $numbers ->
        [2] две отмеченные цифры
        [3] три отмеченные цифры
        [4] четыре отмеченные цифры
        [one] { $numbers } отмеченную цифру
        [few] { $numbers } отмеченные цифры
        [many] { $numbers } отмеченных цифр
       *[other] { $numbers } отмеченных цифр
    }
hint-nothing-provable = Заведомо безопасных клеток нет.
hint-too-hard = Позиция слишком запутанна для полного расчёта, поэтому шансы приблизительны.
hint-only-estimates = Судя по этой позиции, заведомо безопасных клеток нет. Риски лишь приблизительны.
hint-best-guess = Лучший ход наугад — клетка в кружке, её риск { $risk }.
hint-guess-is-safe = В этом режиме вынужденный ход наугад безопасен.
hint-not-safest = Наименьший риск — { $least }, но { $why }.
guess-fifty-fifty = эти 50/50 никак не разрешить, а ход сейчас может помочь в другом месте
guess-look-ahead = после этого хода вероятнее найдётся безопасный
guess-end-game = этот ход выигрывает в большем числе возможных концовок
verdict-chord = { $flags ->
        [1] Отмеченный флажок был неверен
       *[other] Отмеченные флажки были неверны
    }, поэтому клик по цифре открыл мину.
verdict-provable = По цифрам было видно, что здесь мина.
verdict-needless = Этот ход наугад с риском { $risk } был лишним: { $cells ->
        [1] клетка с галочкой была заведомо безопасна
       *[other] клетки с галочками были заведомо безопасны
    }.
verdict-bad-luck = Не повезло.
verdict-nothing-provable = Заведомо безопасных клеток не было.
verdict-fifty-fifty = Это были настоящие 50/50: их не разрешил бы никакой другой ход.
verdict-sealed = Обведённые клетки были отрезаны, и другие ходы там не помогли бы.
verdict-best-guess = Это был лучший ход наугад, с риском { $risk }. Выбор верный.
verdict-worse-guess = Риск этого хода был { $risk }, а у клетки в кружке — лишь { $best }.
verdict-unknown = Риск этого хода был примерно { $risk }: позиция слишком запутанна для полного расчёта.

## Proofs

pattern-satisfied = Готовая цифра
pattern-filled = Клеток впритык
pattern-one-one = Шаблон 1-1
pattern-one-two = Шаблон 1-2
pattern-two-numbers = Две цифры
pattern-one-two-one = Шаблон 1-2-1
pattern-one-two-two-one = Шаблон 1-2-2-1
pattern-corner = Угловой шаблон
pattern-group = Несколько цифр
pattern-chain = Цепочка
pattern-count = Подсчёт мин
pattern-cases = А что, если?
walk-premises = Сначала мины
walk-place = { $line } из { $lines }
walk-then = тогда { $line }
mines = { $mines ->
        [one] { $mines } мину
        [few] { $mines } мины
        [many] { $mines } мин
       *[other] { $mines } мин
    }
more-mines = ещё { $mines ->
        [one] { $mines } мину
        [few] { $mines } мины
        [many] { $mines } мин
       *[other] { $mines } мин
    }
amount-exactly = ровно { $mines }
amount-at-most = максимум { $mines }
amount-at-least = минимум { $mines }
amount-bare = { $mines }
amount-own-mines = { $mines ->
        [1] её единственная мина
        [one] её { $mines } мина
        [few] её { $mines } мины
        [many] её { $mines } мин
       *[other] её { $mines } мин
    }
amount-last-mines = { $mines ->
        [1] её последняя мина
        [one] её последняя { $mines } мина
        [few] её последние { $mines } мины
        [many] её последние { $mines } мин
       *[other] её последние { $mines } мин
    }
amount-spelt = { $count ->
        [1] одна
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
        [10] десять
        [11] одиннадцать
        [12] двенадцать
       *[other] { $count }
    }
amount-only-cells = { $count ->
        [0] нет клеток
        [one] только { $figure } клетка
        [few] только { $figure } клетки
        [many] только { $figure } клеток
       *[other] только { $figure } клеток
    }
amount-other-cells = ещё { $count ->
        [one] { $figure } клетка
        [few] { $figure } клетки
        [many] { $figure } клеток
       *[other] { $figure } клеток
    }
walk-list-goes-on = { $first }, { $last }
walk-list-ends = { $first } и { $last }
walk-many-groups = этих групп (их { $figure })
walk-touches = рядом с
walk-sees = на виду у
walk-reduced = { $touches } { $number } мы уже нашли { $has }, поэтому она работает как { $needs }.
walk-satisfied = { $digit ->
        [0] { $touches } { $number } нет мин
        [1] у { $number } уже есть её мина
       *[other] у { $number } уже есть все её мины
    }, поэтому { $found }.
walk-filled = { $number } нужно набрать { $needs }, а в запасе у неё { $cells }. Значит, { $found }.
walk-holds-all = { $touches } { $number } { $cells }. Назовём их { $letter }. В них { $own }.
walk-holds-rest = у { $number } { $cells }. Назовём их { $letter }. В них { $own }.
walk-holds-again = у { $number } остались только клетки { $letter }, поэтому в { $letter } — { $own }.
walk-allows = { $touches } { $number } лежат клетки { $named }. Ей нужно набрать { $needs }, не больше, поэтому в { $letter } — { $holds }.
walk-divides = { $number } нужно набрать { $needs }. У неё есть клетки { $named } и { $others }.
walk-divides-again = { $number } нужно набрать { $needs } в клетках { $groups }.
walk-divides-among-groups = { $number } нужно набрать { $needs } в клетках { $named } и в клетках { $groups }.
walk-divides-among-all = { $number } нужно набрать { $needs }. У неё есть клетки { $groups }, клетки { $named } и { $others }.
walk-passes = клетки { $groups } { $listed ->
        [1] содержат
       *[other] вместе содержат
    } { $given }, поэтому на { $letter } остаётся { $holds }.
walk-passes-from-cells = { $others ->
        [1] в другой клетке максимум 1 мина
        [one] в других клетках максимум { $others } мина
        [few] в других клетках максимум { $others } мины
        [many] в других клетках максимум { $others } мин
       *[other] в других клетках максимум { $others } мин
    }, поэтому на { $letter } остаётся { $holds }.
walk-passes-from-all = клетки { $groups } { $listed ->
        [1] содержат
       *[other] вместе содержат
    } { $given }, а { $others ->
        [1] другая клетка
       *[other] другие клетки
    } — максимум { $others }. На { $letter } остаётся { $holds }.
walk-weighs = { $touches } { $number } лежат все клетки { $groups }, и они { $listed ->
        [1] содержат
       *[other] вместе содержат
    } { $holds }. А набрать ей нужно { $needs }.
walk-satisfied-by-groups = клетки { $groups } дают { $number } { $count ->
        [1] нужную ей мину
       *[other] все нужные ей мины
    }, поэтому { $found }.
walk-filled-beyond-groups = { $number } нужно набрать { $mines } вне клеток { $groups }, а там у неё { $cells }. Значит, { $found }.
walk-groups-full = { $number } нужно набрать ещё { $mines }, { $listed ->
        [1] а остались только клетки { $groups }
       *[other] а больше в клетках { $groups } и не поместится
    }. Значит, { $settled }.
walk-groups-full-by-total = остаётся разместить { $mines }, а больше в клетках { $groups } и не поместится. Значит, { $settled }.
walk-groups-capped = будь в клетках { $groups } больше мин, для { $number } вышел бы перебор. Значит, { $settled }.
walk-groups-capped-by-total = будь в клетках { $groups } больше мин, для поля вышел бы перебор. Значит, { $settled }.
walk-settled = в клетках { $groups } { $listed ->
        [1] ровно { $each }
       *[other] ровно по { $each } на группу
    }
walk-all-settled = в каждой группе ровно { $each }
walk-suppose = допустим, что { $found }.
walk-suppose-too = допустим ещё, что { $found }.
walk-too-many = но тогда { $touches } { $number } мы получаем { $mines }, а это слишком много.
walk-too-many-in-groups = но это даёт { $number } минимум { $mines }, а это слишком много.
walk-too-few = но тогда { $number } нужно набрать { $needs }, а в запасе у неё { $cells }.
walk-too-few-beyond-groups = но тогда { $number } нужно набрать { $mines } вне клеток { $groups }, а там у неё { $cells }.
walk-refuted = значит, наше допущение неверно, и { $found }.
walk-refuted-within = значит, последнее допущение неверно, и { $found }.
walk-likewise = по той же причине { $found }.
walk-mines-left = { $left ->
        [0] все мины найдены
        [one] осталось найти { $left } мину
        [few] осталось найти { $left } мины
        [many] осталось найти { $left } мин
       *[other] осталось найти { $left } мин
    }.
walk-groups-hold = вместе клетки { $groups } содержат { $holds }.
walk-none-left = значит, { $found }.
walk-total-used-up = { $left ->
        [1] последняя мина лежит
        [2] обе последние мины лежат
        [one] оставшаяся { $left } мина лежит
        [few] все { $left } последние мины лежат
        [many] все { $left } последних мин лежат
       *[other] все { $left } последних мин лежат
    } в клетках { $groups }, поэтому { $found }.
walk-no-more-cells = клеток осталось ровно столько же, поэтому { $found }.
walk-total-fills = ещё { $count ->
        [one] { $count } мина должна
        [few] { $count } мины должны
        [many] { $count } мин должны
       *[other] { $count } мин должны
    } лежать вне клеток { $groups }, а там { $cells }. Значит, { $found }.
walk-total-exceeded = но тогда на поле больше мин, чем должно быть.
walk-total-exceeded-by-groups = но тогда в клетках { $groups } больше мин, чем осталось.
walk-total-unmet = но в запасе на поле { $cells }, так что места не хватает.
walk-total-unmet-beyond-groups = но тогда нужно разместить { $mines } вне клеток { $groups }, а там { $cells }.
walk-numbers-and-total = { $numbers } и общее число мин
walk-few-layouts = короткого доказательства нет. Но { $clues } допускают лишь { $layouts ->
        [one] { $layouts } расстановку
        [few] { $layouts } расстановки
        [many] { $layouts } расстановок
       *[other] { $layouts } расстановок
    } мин.
walk-many-layouts = короткого доказательства нет. Придётся перебрать все расстановки мин, которые допускают { $clues }.
walk-layout = { $shown } расстановка { $ordinal }.
walk-layouts-agree = во всех подходящих расстановках { $found }.
pictured-number = этой { $digit }
pictured-numbers = отмеченные цифры
pictured-covered-cells = { $count ->
        [one] { $figure } закрытая клетка
        [few] { $figure } закрытые клетки
       *[many] { $figure } закрытых клеток
    }
pictured-cells = { $count ->
        [one] { $figure } оставшаяся клетка
        [few] { $figure } оставшиеся клетки
       *[many] { $figure } оставшихся клеток
    }
pictured-new-group = { $letter } (их { $figure })
pictured-layout = вот
pictured-are-safe = { $cells ->
       *[other] мин нет
    }
pictured-are-mines = { $cells ->
        [1] стоит мина
       *[other] стоят мины
    }
pictured-covered = в её закрытых клетках { $are }
pictured-other = в остальных её клетках { $are }
pictured-dashed = под пунктиром { $are }
pictured-newly-dashed = под новым пунктиром { $are }
pictured-newly-marked = там, где новая отметка, { $are }
pictured-ticked = там, где галочка, { $are }
pictured-crossed = там, где крестик, { $are }
pictured-ticked-and-crossed = под галочкой безопасно, а под крестиком мина
pictured-last-cells = { $cells ->
        [1] в этой клетке мина
        [2] в обеих мины
       *[other] во всех мины
    }
pictured-all-others = все остальные закрытые клетки безопасны
pictured-each = в каждой мина

## The analysis board

analysis-title = Анализ
analysis-size-title = Размер, форма и мины
analysis-ask = Почему?
analysis-how-to-ask = Выберите клетку, чтобы узнать почему, или плитку для правки.
analysis-how-to-edit = Эта плитка ставится в каждую выбранную клетку. Плитка «?» спрашивает почему.
analysis-proved = { $safe ->
        [one] { $safe } клетка безопасна
        [few] { $safe } клетки безопасны
        [many] { $safe } клеток безопасны
       *[other] { $safe } клеток безопасны
    }{ $mines ->
        [0] {""}
        [one] , а в { $mines } — мина
        [few] , а в { $mines } — мины
        [many] , а в { $mines } — мины
       *[other] , а в { $mines } — мины
    }.
analysis-cleared = Все безопасные клетки открыты.
analysis-not-proved = Доказательство есть только у клеток с галочкой или крестиком.
analysis-cannot-draw = Позиция слишком запутанна, чтобы расставить мины, поэтому сыграть её нельзя.
button-size = Размер...
misfit-too-great = Вокруг отмеченной цифры ({ $place }) слишком мало закрытых клеток.
misfit-conflict = { $numbers ->
        [1] К отмеченной цифре не подходит ни одна расстановка мин
        [one] { $numbers } отмеченная цифра не может быть верна одновременно
        [few] { $numbers } отмеченные цифры не могут быть верны одновременно
        [many] { $numbers } отмеченных цифр не могут быть верны одновременно
       *[other] { $numbers } отмеченных цифр не могут быть верны одновременно
    } ({ $place }).
misfit-too-few-mines = Этим цифрам нужно всего не меньше { $least ->
        [one] { $least } мины
        [few] { $least } мин
        [many] { $least } мин
       *[other] { $least } мин
    }. Верно ли общее число?
misfit-too-many-mines = На этом поле поместится не больше { $most ->
        [one] { $most } мины
        [few] { $most } мин
        [many] { $most } мин
       *[other] { $most } мин
    }. Верно ли общее число?
misfit-total = Ни одна расстановка не подходит и к цифрам, и к числу мин. Верно ли общее число?
total-title = Мины и края
total-mines = Всего мин
total-how = Не знаете — оставьте пустым. Обычно игры считают только оставшиеся мины, так что прибавьте к счётчику флажки.
total-goes-on = Поле может продолжаться за этими краями:
total-unknown = Общее число мин неизвестно, поэтому шансы приблизительны.
total-cut = Поле может продолжаться ({ $edges }), поэтому цифры у среза ничего не доказывают.
total-edges = { $first }, { $next }
total-offer = На нём всего { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
        [many] { $mines } мин
       *[other] { $mines } мин
    }?
total-known = На нём всего { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
        [many] { $mines } мин
       *[other] { $mines } мин
    }.
button-set-total = Мины...
button-yes = Да
edge-left = слева
edge-right = справа
edge-top = сверху
edge-bottom = снизу

## Screenshots

picture-reading = Распознаём снимок...
picture-title = Ваш снимок
picture-size = Клеток: { $columns } × { $rows }.
picture-doubts = { $cells ->
        [1] Одна плохо читается и взята в рамку
        [one] { $cells } плохо читается и взята в рамку
        [few] { $cells } плохо читаются и взяты в рамки
        [many] { $cells } плохо читаются и взяты в рамки
       *[other] { $cells } плохо читаются и взяты в рамки
    }.
picture-how-to-correct = Выберите клетку, чтобы исправить её.
picture-which-tile = Выберите плитку для клетки в синей рамке.
picture-also-mended = Ещё { $cells ->
        [one] { $cells } такая же клетка тоже исправлена
        [few] { $cells } такие же клетки тоже исправлены
        [many] { $cells } таких же клеток тоже исправлены
       *[other] { $cells } таких же клеток тоже исправлены
    }.
picture-still-doubts = Доказательство опирается на клетки в рамках, а они могут быть распознаны неверно.
picture-misfit = Здесь что-то не сходится: сравните со снимком.
picture-cut-proves-nothing = В этой части нет заведомо безопасных клеток. Возьмите снимок всего поля или укажите в «Мины...», что это оно целиком.
picture-won = Игра окончена: все безопасные клетки открыты.
picture-lost = Игра окончена: мины уже видны. Здесь они считаются закрытыми клетками.
picture-too-large = Размер снимка в пикселях: { $width } × { $height }. Предел — { $millions } млн всего и { $side } по стороне.
picture-damaged = Снимок повреждён, или его формат здесь не читается.
picture-other-kind = Это не картинка PNG, JPEG или WebP.
button-show-picture = Показать снимок
button-find-safe = Найти безопасную
button-mark-corners = Не та сетка? Отметьте углы
button-analyse-freely = Править и смотреть шансы
button-read-board = Распознать
corners-title = Отметьте поле
corners-no-board = Поле «Сапёра» на этом снимке не найдено.
corners-failed = Между этими углами сетка клеток не найдена.
corners-how = Отметьте два противоположных угла сетки. Метки можно перетаскивать.
corners-keys = Стрелки двигают метку, с Shift — точнее. Пробел выбирает другую, а Enter распознаёт поле.
position-no-size = Нет строки с размером поля, например 30x16x99.
position-bad-line = В строке { $line } позиции ошибка. { $cause }
position-bad-cell = «{ $found }» не обозначает клетку. Клетка — это цифра от 0 до 8, H (закрытая) или F (флажок). В формах, где соседей больше, есть ещё 9 и буквы от A до C для 10–12.
position-bad-row = В ней { $found ->
        [one] { $found } клетка
        [few] { $found } клетки
        [many] { $found } клеток
       *[other] { $found } клеток
    }, а на поле { $expected ->
        [one] { $expected } столбец
        [few] { $expected } столбца
        [many] { $expected } столбцов
       *[other] { $expected } столбцов
    }.
position-missing-rows = В позиции только { $found } из { $expected ->
        [one] { $expected } строки
        [few] { $expected } строк
        [many] { $expected } строк
       *[other] { $expected } строк
    }.

## Lessons

training-title = Обучение
learn-title = Уроки и задачи
learn-lessons = Уроки
learn-puzzles = Задачи
learn-progress = Успехи
welcome-title = Играете впервые?
welcome-offer = Научитесь за минуту или просто начните играть.
button-teach-me = Научиться
button-start = Начать
button-again = Ещё раз
button-choose = Выбрать
button-practise = Решать
button-show-me = Показать
button-show-again = Объяснить ещё раз
button-your-turn = Мой ход
button-go-on = Дальше
button-next-puzzle = Дальше
button-next-lesson = Новый урок
button-no-guessing = Играть без угадывания
button-must-guess = Надо угадывать
button-learn-pattern = Пройти урок об этом
how-by-left-button = щёлкните по ней
how-by-right-button = щёлкните по ней правой кнопкой
how-by-tapping = коснитесь её
how-by-holding = подержите на ней палец и отпустите
how-by-key = перейдите на неё и нажмите { $key }
first-open-title = Откройте клетку
first-open = В некоторых клетках спрятаны мины. Чтобы победить, откройте все остальные. Клетка с галочкой безопасна: { $how }.
first-flag-title = Поставьте флажок
first-flag = Цифра считает мины рядом с собой. У этой { $number } только одна закрытая клетка, значит, там мина. Чтобы отметить клетку флажком, { $how }.
first-read-title = Прочтите цифру
first-read = У этой { $number } уже есть мина, значит, другая её клетка безопасна. Чтобы открыть эту клетку, { $how }.
first-chord-title = Откройте несколько сразу
first-chord = У этой { $number } тоже есть флажок. Теперь сама цифра откроет все остальные свои клетки разом: { $how }.
first-slip = На этом шаге нужен другой ход, поэтому ваш отменён.
first-slip-on-mine = Открыв эту мину, вы бы проиграли, поэтому ход отменён.
first-win-title = Теперь победите
first-win = Так же откройте остальные безопасные клетки. Счётчик слева вверху показывает, сколько мин ещё без флажка.
first-lost = В настоящей игре это был бы конец. Нажмите «Назад» и прочтите цифры ещё раз.
first-won = На обычном поле иногда приходится угадывать. Но здесь есть и поля, которые всегда проходятся одной логикой.
lessons-done = Вы прошли { $done } из { $lessons ->
        [one] { $lessons } урока
        [few] { $lessons } уроков
        [many] { $lessons } уроков
       *[other] { $lessons } уроков
    }.
lesson-numbered = { $place }. { $name }
lesson-next = Далее: { $name }
lesson-finished = { $place }. { $name } ✓
lesson-done = Урок пройден
lesson-first-game = Первая игра
lesson-reduction = Вычтите флажки
lesson-fifty-fifty = Настоящие 50/50
lesson-safest-guess = Выбор хода наугад
idea-first-game = Откройте клетки, прочтите цифру, отметьте мину и победите.
idea-filled = Если закрытых клеток рядом с цифрой ровно столько, сколько ей нужно мин, все они — мины.
idea-satisfied = Если у цифры есть все её мины, остальные клетки вокруг безопасны.
idea-one-one = Если все закрытые клетки одной единицы касаются и второй, мина у них общая. Остальные клетки второй единицы безопасны.
idea-one-two = В клетках, общих с единицей, двойка наберёт не больше одной мины. Если кроме них у неё лишь одна клетка, там мина.
idea-reduction = Вычтите из цифры её флажки: 3 с двумя флажками работает как 1. Шаблоны часто прячутся за флажками.
idea-one-two-one = У прямой стены мины в 1-2-1 стоят напротив обеих единиц. Клетка напротив двойки безопасна.
idea-one-two-two-one = У прямой стены мины в 1-2-2-1 стоят напротив обеих двоек. Клетки напротив единиц безопасны.
idea-corner = Если угол огибают 1-3-1, в угловой клетке мина, а если 2-2-2, она безопасна.
idea-group = Две цифры могут объяснить каждая свою часть мин третьей. Сложите эти части и посмотрите, что осталось.
idea-chain = То, что одна цифра говорит о нескольких клетках, можно передать следующей, и так далее.
idea-cases = Допустите, что в клетке мина, и проследите, что из этого следует. Если цифра не сходится, клетка безопасна.
idea-count = Ближе к концу помогает и счётчик. Если на цифры уходят все оставшиеся мины, прочие клетки безопасны.
idea-fifty-fifty = Некоторые пары клеток никак не различить. Сразу откройте одну наугад: ждать бесполезно.
idea-safest-guess = Даже когда заведомо безопасных клеток нет, одни ходы наугад куда надёжнее других.
example-pair = По цифрам рядом видно, что мина ровно в одной из этих двух клеток.
example-one-way = Мина может лежать так, и все цифры сойдутся.
example-other-way = А может и наоборот. Из клеток, которые можно открыть, ни одна не касается только одной из этих двух.
example-take-it = Значит, ждать бесполезно. Угадывайте сейчас: если уцелеете, новая цифра может помочь в другом месте.
example-odds = Вот шансы. Цифра, у которой одна мина приходится на много клеток, надёжнее той, у которой на две.
example-safest = Клетки в кружках самые надёжные. Всегда сравнивайте клетки рядом с цифрами и те, что цифр не касаются.

## Puzzles

puzzle-title = Задача
puzzles-rated = Задачи на рейтинг
puzzles-rated-why = Любые шаблоны, близкие к вашему рейтингу { $rating }. Удачный клик наугад считается ошибкой.
puzzles-rated-at-first = Любые шаблоны, начиная с лёгких. Удачный клик наугад считается ошибкой.
puzzles-one-pattern = Один шаблон
puzzles-one-pattern-why = Задачи на рейтинг с одной и той же идеей.
task-open-safe = Откройте клетку, безопасность которой следует из цифр.
task-open-safe-if-any = Откройте заведомо безопасную клетку, если такая есть.
task-flag-mine = Поставьте флажок там, где точно мина.
task-fifty-fifty = Две клетки здесь никак не различить. Откройте одну из них.
task-safest-guess = Заведомо безопасных клеток нет. Откройте одну из самых надёжных.
answer-right = Верно
answer-wrong = Ошибка
answer-proved = Это следует из цифр.
answer-pattern = ({ $pattern })
answer-no-safe-cell = Заведомо безопасных клеток здесь нет.
answer-good-guess = Это правильный ход наугад.
answer-unlucky = Это правильный ход наугад, хотя на этот раз там мина.
answer-lucky = Вам повезло: там могла быть мина.
answer-beside-the-point = Эта клетка безопасна, но здесь нужно найти мину.
answer-mine = Там была мина.
answer-unproved-flag = Из цифр не следует, что там мина.
answer-overlooked = Заведомо безопасная клетка есть.
answer-not-the-pair = 50/50 — это две клетки в кружках.
answer-not-the-safest = Клетки в кружках были надёжнее.
rating-yours = ваш рейтинг
rating-change = { $change } · сложность { $puzzle }
rating-provisional = задач для первого рейтинга
rating-unchanged = С советом задача не идёт в рейтинг.
rush-title = Штурм
rush-why = Решите как можно больше задач за три минуты. Они усложняются, а третья ошибка завершает штурм.
rush-record = Ваш рекорд: { $solved }.
rush-record-before = Ваш прежний рекорд: { $solved }.
rush-standing = решено · ошибок: { $misses } из { $allowed }
rush-over = Штурм окончен
rush-solved = { $solved ->
        [one] задача решена
        [few] задачи решены
        [many] задач решено
       *[other] задач решено
    }
rush-out-of-time = Время вышло.
rush-out-of-misses = Это была третья ошибка.
button-retry-misses = Исправить ошибки
mistakes-title = Ваши ошибки
mistakes-why = Необязательные поражения, лишние ходы наугад и нерешённые задачи возвращаются, пока вы их не освоите.
mistakes-none = Пока их нет.
mistakes-searching = Просматриваем ваши последние игры.
mistakes-counts = Пора повторить: { $due }. Позже: { $later }. Освоено: { $mastered }.
mistakes-in-minutes = Следующая через { $minutes } мин.
mistakes-in-hours = Следующая через { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
        [many] { $hours } часов
       *[other] { $hours } часов
    }.
mistakes-full = Новые не добавятся, пока вы не освоите часть прежних.
mistakes-left = { $due ->
        [0] Повторять пока больше нечего.
       *[other] Осталось повторить: { $due }.
    }
mistake-from-puzzle = Раньше вы ошиблись в этой задаче.
mistake-from-loss = Здесь вы проиграли.
mistake-from-guess = В игре с этой позицией вы сделали ход наугад.
mistake-from-marked-guess = В игре вы открыли отмеченную клетку наугад.
button-dismiss = Убрать
ask-dismiss = Эта ошибка больше не вернётся как задача.
progress-none = Решите несколько задач, и здесь появятся ваш рейтинг и успехи по каждому шаблону.
progress-provisional = Пока он предварительный.
progress-rating = Ваш рейтинг — { $rating } после { $puzzles ->
        [one] { $puzzles } задачи
        [few] { $puzzles } задач
        [many] { $puzzles } задач
       *[other] { $puzzles } задач
    }.
progress-weakest = Это ваш самый слабый шаблон.
progress-pattern = Шаблон
progress-solved = Решено
progress-time = Время
progress-share = { $solved } из { $tries } ({ $percent }%)
progress-no-safe-cell = Нет безопасных
progress-how-rated = Рейтинг задачи оценивается по её доказательству, а не по результатам других игроков.
button-quiz = Найти ходы получше
quiz-title = Найдите ход лучше
quiz-guess = Дальше был лишний ход наугад. Откройте вместо этого заведомо безопасную клетку.
quiz-mine = Следующий ход открыл мину, которую можно было найти. Поставьте на неё флажок или откройте заведомо безопасную клетку.
quiz-other-mine = Это тоже мина, но не та, что взорвалась.
quiz-right = Верно, ваш ход доказан. Ход из игры — в синей рамке.
quiz-wrong = В выбранной клетке тоже могла быть мина. Ход из игры — в синей рамке.

## Statistics

figures-title = Статистика
figures-values = Данные
figures-meanings = Пояснения
figure-time = Время
meaning-time = От первого клика до конца.
figure-bbbv = 3BV
meaning-bbbv = Сколько кликов нужно полю без флажков. Первое число — сколько из них сделано.
figure-speed = 3BV/s
meaning-speed = Ваша скорость: нужные клики в секунду.
figure-clicks = Клики
meaning-clicks = Левые клики + правые клики + аккорды.
figure-ioe = IOE
meaning-ioe = Ваша эффективность: нужные клики на каждый ваш клик.
figure-zini = ZiNi
figure-fewest = Минимум кликов
figure-at-most = не больше { $clicks }
figure-cleared = Пройдено
figure-click-rate = Кликов в секунду
button-watch-fewest = Смотреть минимум кликов
meaning-zini = Быстрая оценка минимума кликов, принятая и в других программах.
meaning-fewest = Наименьшее число кликов для этого поля, с флажками и аккордами.
figure-effective = Полезные
meaning-effective = Ваши клики, которые открыли клетку или отметили мину.
figure-correctness = Точность
meaning-correctness = Доля полезных среди ваших кликов.
figure-throughput = Отдача
meaning-throughput = Нужные клики на каждый полезный клик.
figure-estimate = Прогноз
meaning-estimate = Время на всё поле в таком темпе.
figure-rqp = RQP
meaning-rqp = Время, делённое на скорость. Чем меньше, тем лучше.
figure-stnb = STNB
meaning-stnb = Оценка для сравнения игр трёх рейтинговых уровней.
figure-openings = Области
meaning-openings = Участки, которые открываются разом.
figure-islands = Острова
meaning-islands = Группы цифр, не касающиеся таких областей.
figure-path = Путь
meaning-path = Путь указателя в пикселях при ширине клетки 16.

## History and replays

history-title = История
button-back-to-game = ‹ Назад
history-games = Игры
history-charts = Графики
history-records = Рекорды
history-played = Дата
history-flags = Флажки
history-with-flags = Флажки
history-no-flags = Без флажков
history-named = { $name } { $value }
history-no-date = без даты
history-assisted = автоходы
history-imported = Импорт
history-imported-from = Импорт: { $name }
history-won = Выиграно
history-games-won = Побед
history-won-here = Выиграно, без импорта
history-restarts = { $restarts ->
        [one] { $restarts } перезапуск
        [few] { $restarts } перезапуска
        [many] { $restarts } перезапусков
       *[other] { $restarts } перезапусков
    }
history-scope = Данные для игр: { $kind }.
history-legend = Золотые строки — рекорды, серые не в зачёте
history-meaning-bbbv = 3BV — сколько кликов нужно полю без флажков
history-meaning-speed = 3BV/s — сколько нужных кликов вы делали в секунду
history-meaning-ioe = IOE — нужные клики, делённые на сделанные
history-lost = Взрыв
history-lost-at = Взрыв: { $percent }%
history-wins-and-losses = Победы и поражения
history-best-time = Лучшее время, { $level }
history-recent-mean = { $wins ->
        [1] Последняя победа
        [one] Среднее за { $wins } победу
        [few] Среднее за { $wins } победы
        [many] Среднее за { $wins } побед
       *[other] Среднее за { $wins } побед
    }
history-won-of = { $wins } из { $games }
history-streak = Побед подряд
history-streak-now = { $now }, рекорд { $best }
history-nothing-yet = Здесь появятся ваши игры. Повторы из других программ можно импортировать через Игра > Файлы.
history-no-charts = Графики появятся после двух игр на одном уровне. Тренировки не в счёт.
record-heading = Рекорд
record-value = Лучшее
record-time = Время
record-speed = Скорость (3BV/s)
record-efficiency = Эффективность (IOE)
record-no-flags = Время без флажков
record-for-bbbv = Время при 3BV { $bbbv }
record-none = Первая победа установит первые рекорды. Тренировки не в счёт.
history-level = Уровень
history-mode = Режим
history-result = Итог
history-order = Порядок
history-any-level = Все уровни
history-any-mode = Все режимы
history-any-result = Все итоги
history-wins = Победы
history-losses = Поражения
history-given-up = Брошено
history-unknown = Ещё { $count ->
        [one] { $count } запись хранится
        [few] { $count } записи хранятся
        [many] { $count } записей хранятся
       *[other] { $count } записей хранятся
    } для более новой версии игры.
history-empty = Под эти фильтры не подходит ни одна игра.
history-count = { $games ->
        [one] { $games } игра
        [few] { $games } игры
        [many] { $games } игр
       *[other] { $games } игр
    }
chart-times = Время побед, { $level }
chart-spread = Победы по времени
chart-mean = среднее по { $wins }
chart-record = рекорд
chart-bar = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } побед
    } от { $from } до { $to }
chart-win-rate = Доля побед за { $games ->
        [one] { $games } последнюю игру
        [few] { $games } последние игры
        [many] { $games } последних игр
       *[other] { $games } последних игр
    }
chart-speed = 3BV/s в победах, { $level }
history-speed = Скорость
history-time-went = На что ушло время в { $games ->
        [1] последней зачётной игре
        [one] { $games } последней игре
        [few] { $games } последних играх
        [many] { $games } последних играх
       *[other] { $games } последних играх
    }
history-no-hesitations = Ни один шаблон не задержал вас надолго.
history-pattern-cost = Вы потеряли на нём { $time } за { $count ->
        [1] одну заминку
        [one] { $count } заминку
        [few] { $count } заминки
        [many] { $count } заминок
       *[other] { $count } заминок
    }.
button-run = Пуск
button-pause = Пауза
button-speed = Темп
button-next-mark = К метке
button-from-here = Играть отсюда
replay-title = Повтор
replay-time = { $time } / { $total } с
replay-speed = { $speed }×
replay-by = Играет { $player }
replay-solution = Это решение знает, где мины, и ставит флажок, только если он экономит клики.
replay-needless = Лишние риски: { $count }
replay-forced = Вынужденные риски: { $count }
replay-wrong-flags = Неверные флажки: { $count }
replay-hesitations = Долгие ходы: { $count }
replay-wait = Над этим ходом вы думали { $time }.
replay-sight = К нему вёл шаблон «{ $pattern }».
button-practise-pattern = Отработать шаблон
replay-no-marks = Ни ходов наугад, ни неверных флажков.
replay-reviewing = Ищем ходы наугад и неверные флажки...
viewer-unproved-flag = Этот флажок стоит на безопасной клетке, а цифры её никак не определяли.

## Keys

keys-title = Клавиши
keys-board = На поле
keys-game = Игра
keys-coach = Тренер
keys-view = Вид
keys-fixed = Не меняются
keys-choose = Выберите клавишу, чтобы сменить её.
keys-press = Нажмите клавишу для «{ $usage }». Delete — убрать, Esc — отмена.
keys-reserved = Эта клавиша недоступна. Нажмите другую или Esc.
keys-taken = { $key } больше не означает «{ $usage }».
keys-are-reset = Все клавиши работают как обычно.
keys-menus = Меню
keys-menus-how = F10 или Alt, затем стрелки или буква.
keys-dialogs = Диалоги и карточки
keys-dialogs-how = Tab, Enter и Esc; ← и → листают страницы диалога.
keys-pan = Сдвиг
keys-pan-how = Shift + направление, пробел + перетаскивание или колесо.
keys-zoom = Масштаб
keys-zoom-how = Ctrl + колесо.
keys-region = Выделение
keys-region-how = Ctrl + перетаскивание выделяет много клеток для общего действия; на Mac — с Cmd.
keys-replay = Повтор
keys-replay-how = Пробел — пуск, ← и → — шаг, S — темп, M — следующая метка, Enter — играть отсюда.
keys-proof = Объяснения
keys-proof-how = Клавиша совета показывает следующую строку, а Backspace — предыдущую.
keys-analysis-how = 0–8 и Backspace выбирают плитку и ставят её под курсор. Q выбирает плитку «почему».
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-space = Пробел
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
key-none = нет
waiting = ...
usage-up = Вверх
usage-down = Вниз
usage-left = Влево
usage-right = Вправо
usage-region = Выделить клетки
usage-swap = Флажок вместо открытия
usage-status = Назвать мины и время
usage-keys = Этот список клавиш
usage-zoom-in = Увеличить
usage-zoom-out = Уменьшить
usage-full-screen = Во весь экран

## Skins

skin-refused = { $folder } — не скин, поэтому тема остаётся прежней. { $cause }
skin-missing = Не хватает плиток: { $tiles }.
skin-not-a-picture = { $tile } — не целая картинка PNG или BMP.
skin-too-large = Сторона { $tile } больше { $most ->
        [one] { $most } пикселя
        [few] { $most } пикселей
        [many] { $most } пикселей
       *[other] { $most } пикселей
    }.
skin-not-square = Размер { $tile } в пикселях — { $width } × { $height }, а плитка должна быть квадратной.
skin-odd-size = Сторона плитки { $tile } — { $side ->
        [one] { $side } пиксель
        [few] { $side } пикселя
        [many] { $side } пикселей
       *[other] { $side } пикселей
    }, а у остальных — { $usual }.
skin-not-kept = Скин останется только до закрытия игры, потому что его копию не удаётся сохранить: { $cause }.
skin-gone = Копия вашего скина пропала или повреждена, поэтому включена тема «Классика». Чтобы вернуть скин, загрузите его снова.

## For screen readers

speech-board = Поле «Сапёра». Столбцов: { $columns }. Строк: { $rows }. Мин: { $mines }. F10 открывает меню, F1 — справку.
speech-shape = Форма: { $shape }.
speech-place = строка { $row }, столбец { $column }
speech-cell = { $tile }, { $place }.
speech-above = Сверху: { $cells }.
speech-left = Слева: { $cells }.
speech-right = Справа: { $cells }.
speech-below = Снизу: { $cells }.
tile-empty = пусто
tile-covered = закрыто
tile-flag = флажок
tile-question = знак вопроса
tile-mine = мина
tile-exploded = взорванная мина
tile-wrong-flag = неверный флажок
tile-proved-safe = точно безопасно
tile-proved-mine = точно мина
tile-risk = риск { $percent }%
tile-estimate = риск примерно { $percent }%
speech-opened-one = Открыто: { $tile }.
speech-opened = { $cells ->
        [one] Открыта { $cells } клетка
        [few] Открыты { $cells } клетки
        [many] Открыто { $cells } клеток
       *[other] Открыто { $cells } клеток
    }.
speech-flagged = Флажок поставлен. Осталось мин: { $left }.
speech-questioned = Знак вопроса. Осталось мин: { $left }.
speech-unmarked = Отметка снята. Осталось мин: { $left }.
speech-undone = Ход отменён. Осталось мин: { $left }.
speech-nothing = Ничего не изменилось.
speech-resumed = Игра продолжается
speech-status = Осталось мин: { $left }. Секунд: { $seconds }.
speech-status-unknown = Сколько осталось мин, неизвестно.
speech-number-at = { $digit } ({ $place })
lit-numbers = Отмеченные цифры: { $places }.
lit-outline = Обведены: { $places }.
lit-group = Группа { $letter }: { $places }.
lit-supposed-mines = Пунктиром, как мины: { $places }.
lit-supposed-safe = Пунктиром, как безопасные: { $places }.
lit-played = Открыто следом: { $places }.
lit-impossible = Не сходятся: { $places }.
lit-satisfied = Готовые цифры: { $places }.
lit-doubtful = Плохо читаются: { $places }.
lit-safe = С галочкой: { $places }.
lit-mines = С крестиком: { $places }.
lit-guess = В кружке: { $places }.
lit-wrong-flags = Неверные флажки: { $places }.
speech-region = Выделено клеток: { $columns } на { $rows }
speech-ticked = отмечено
speech-on = включено
speech-off = выключено
speech-list = открывает список
speech-question = Enter — «{ $answer }», Escape — отмена.
speech-step-back = Шаг назад
speech-step-forward = Шаг вперёд
speech-smaller = Меньше
speech-larger = Больше
speech-unavailable = недоступно
speech-submenu = подменю
speech-previous-page = Предыдущая страница
speech-next-page = Следующая страница
