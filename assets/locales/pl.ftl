# This text is model-written. CONTRIBUTING.md says how to correct it.

title = Saper
title-practice = Saper (trening)
title-no-guess = Saper (bez zgadywania)
title-fair = Saper (uczciwy)
title-strict = Saper (surowy)
title-daily = Saper (plansza dnia)
title-replay = Saper (powtórka)
title-analysis = Saper (analiza)
title-training = Saper (nauka)
title-campaign = Saper (kampania)
title-room = Saper (ze znajomymi)
title-not-saving = Saper (bez zapisu)
seconds = { $seconds } s
milliseconds = { $time } ms
pixels = { $length } px
verbatim = { $text }
decimal = { $whole },{ $decimals }
date = { $day }.{ $month }.{ $year }
date-and-time = { $date } { $hour }:{ $minute }
between-sentences = {" "}
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
between-items = ,{" "}

## Menus

menu-game = &Gra
menu-options = &Opcje
menu-coach = &Trener
menu-help = &Pomoc
switch-open = Odkryj
switch-flag = Flaga
item-new = &Nowa gra
item-beginner = &Początkujący
item-intermediate = Ś&redni
item-expert = &Ekspert
item-choose-game = &Wybierz grę...
item-today = &Dzisiaj...
item-friends = Graj ze &znajomymi...
item-share = &Udostępnij
item-files = P&liki
item-open = &Otwórz powtórkę, planszę, obraz...
item-import = &Importuj powtórki...
item-save-game = &Zapisz tę grę...
item-export-history = Eksportuj historię do &CSV...
item-back-up = Utwórz &kopię zapasową...
item-restore = &Przywróć z kopii...
item-history = &Historia i rekordy...
web-item-home-screen = &Trzymaj rekordy na urządzeniu...
item-unfinished = &Niedokończone gry...
item-watch-this-game = P&rzejrzyj tę grę
item-copy-link = Kopiuj &link do planszy
item-copy-code = Kopiuj &kod planszy
item-copy-pttacg = Kopiuj link PTTAC&G
item-challenge = &Rzuć wyzwanie
item-copy-position = Kopiuj pozycję jako &tekst
item-paste = &Wklej planszę lub zrzut
item-hint = &Porada
item-odds = &Szanse na minę
item-ask-cell = &Zapytaj o pole
item-draft = Sz&kic
item-autoplay = O&glądaj rozwiązanie
item-explaining = Z &objaśnieniem kroków
item-slow = &Wolno
item-fast = &Szybko
item-fastest = &Najszybciej
item-stop = &Zatrzymaj
item-undo = &Cofnij
item-retry = Ta plansza od &nowa
item-unlock-aids = Od&blokuj pomoce
item-learn = &Lekcje i zadania...
item-analysis = Plansza do &analizy
item-analyse-this = &Ta pozycja
item-analyse-empty = &Pusta plansza
item-analyse-last = Ostatnio &analizowana
item-analyse-pasted = &Wklej pozycję lub zrzut
item-analyse-file = &Otwórz plik .mine...
item-analyse-total = &Miny i krawędzie...
item-read-picture = &Odczytaj zrzut ekranu...
item-pause = P&auza
item-best-times = Najlepsze &czasy...
item-statistics = &Statystyki...
item-exit = Za&kończ
item-settings = &Ustawienia...
item-flag-mode = &Flaga zamiast odkrywania
item-keys = &Klawisze...
item-zoom-in = Po&większ
item-zoom-out = Po&mniejsz
item-fit = &Dopasuj planszę
item-full-screen = &Pełny ekran
item-region-chord = &Odkryj wokół gotowych liczb
item-region-flag = O&flaguj oczywiste miny
item-region-clear = &Usuń oznaczenia
item-how-to-play = &Jak grać
item-about = &O grze

## Cards

status-not-saving = Brak zapisu
pause-title = Pauza
pause-click-or-press = Kliknij planszę lub naciśnij { $key }, aby grać dalej.
pause-tap = Dotknij planszy, aby grać dalej.
button-resume = Wznów
result-won = Wygrana
result-record = Nowy rekord
result-lost = Trafiasz na minę
result-faster = o { $time } szybciej
result-slower = +{ $time }
result-tie = ten sam czas
result-cleared = ukończono { $percent }%
result-saved = Zapisano
result-best = Twój rekord: { $time }
result-streak = { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
        [many] { $wins } wygranych
       *[other] { $wins } wygranych
    } z rzędu
result-practice = Trening: bez rekordu
result-paused = W tej grze była pauza, więc rekord się nie liczy.
result-streak-ended = To koniec serii { $wins ->
        [one] { $wins } wygranej
        [few] { $wins } wygranych
        [many] { $wins } wygranych
       *[other] { $wins } wygranych
    }.
result-counting-guesses = Liczenie strzałów...
result-no-guesses = Obyło się bez zgadywania.
result-lost-without-guess = Przed tym ruchem nie było zgadywania.
result-guesses = Masz na koncie { $guesses ->
        [one] { $guesses } strzał
        [few] { $guesses } strzały
        [many] { $guesses } strzałów
       *[other] { $guesses } strzałów
    }. Szansa na przeżycie wynosiła { $chance }.
result-guesses-ruled = Masz na koncie { $guesses ->
        [one] { $guesses } strzał
        [few] { $guesses } strzały
        [many] { $guesses } strzałów
       *[other] { $guesses } strzałów
    }. W trybie klasycznym szansa na przeżycie wynosiłaby { $chance }.
result-slim-chance = poniżej 0,1%
result-unjudged = Plansza była zbyt zawiła, by ocenić { $moves ->
        [one] { $moves } twój ruch
        [few] { $moves } twoje ruchy
        [many] { $moves } twoich ruchów
       *[other] { $moves } twoich ruchów
    }.
result-strict = W trybie surowym zbędny strzał zawsze trafia w minę.
result-difficulty = Trudność: { $grade }{ $steps ->
        [0] {"."}
        [one] , w tym { $steps } trudny krok, do którego nie wystarczą dwie liczby.
        [few] , w tym { $steps } trudne kroki, do których nie wystarczą dwie liczby.
        [many] , w tym { $steps } trudnych kroków, do których nie wystarczą dwie liczby.
       *[other] , w tym { $steps } trudnych kroków, do których nie wystarczą dwie liczby.
    }
result-best-speed = To twoja najlepsza szybkość: { $figure } 3BV/s.
result-best-efficiency = To twoja najlepsza wydajność: IOE { $figure }.
result-best-no-flags = To twój najlepszy czas bez flag.
result-best-for-bbbv = To twój najlepszy czas na planszy o 3BV { $bbbv }.
button-challenge = Rzuć wyzwanie
challenge-title = Wyzwanie
challenge-friend = Ktoś znajomy
challenge-start = { $name } przechodzi tę planszę w { $time }.
challenge-how = Zacznij od pola z ptaszkiem i ścigaj się z drugim paskiem.
challenge-won = Twój czas jest lepszy
challenge-tied = Remis
challenge-lost = Twój czas jest gorszy
challenge-helped = Ukończono z pomocą
challenge-invitation = Skopiuj całą tę wiadomość, otwórz Sapera i wybierz Gra > Udostępnij > Wklej. Pobijesz mój czas
challenge-link-copied = Skopiowano link. Wyślij go komuś, kto chce się z tobą ścigać na tej planszy.
challenge-code-copied = Skopiowano kod. Wyślij go komuś, kto wklei go do gry i zmierzy się z tobą.
live-title = Ta gra
pace-you = Ty
pace-best = Twój rekord
pace-to-beat = Cel: { $time }
pace-level = Remis
pace-ahead = { $time } przewagi
pace-behind = { $time } straty
button-new-game = Nowa gra
button-review = Przegląd
button-details = Więcej
button-all-figures = Pełne dane
button-practise-mistake = Przećwicz swój błąd
daily-title = Plansza dnia
daily-first-try = { $date } (UTC) wszyscy dostają tę planszę, a czas liczy się tylko w pierwszej próbie.
daily-again = Pierwszą próbę na planszy z { $date } masz za sobą, więc to trening. Wygrana nadal podtrzyma serię.
daily-past = To plansza z { $date }. Grasz po terminie, więc nie wydłuży twojej serii.
daily-cleared = Plansza dnia ukończona
daily-late = po terminie
daily-was-late = Gra po terminie
daily-practice = trening
daily-streak = { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dni
    } z rzędu
daily-share-title = Saper, plansza dnia z { $date }
button-copy-result = Kopiuj wynik
toast-result-copied = Skopiowano wynik. Niczego nie zdradza.
known-title = Znana plansza
known-start = Tę planszę już udostępniono lub rozegrano. Zacznij od pola z ptaszkiem, jak w tamtej grze.
known-no-start = Miny są już rozłożone, więc nawet pierwsze kliknięcie może w którąś trafić.
known-mines-may-move = Miny są już rozłożone, ale w tym trybie przesuwają się, gdy wymaga tego strzał.
known-practice = To trening, więc rekordu nie będzie.
ask-practice-title = Grać dalej bez rekordu?
ask-practice = Gra z pomocą, np. poradą, szansami lub cofaniem, nie daje rekordu. Następna znów będzie się liczyć. To pytanie pada tylko raz.
ask-analyse-in-game = Podczas gry analiza pozycji liczy się jako pomoc, więc ta gra nie dałaby rekordu.
ask-try-title = Zużyć dzisiejszą próbę?
ask-spend-try = Na planszy dnia czas liczy się tylko w pierwszej próbie. Ta stanie się treningiem, a kolejne czasu nie dadzą.
ask-end-try = Na planszy dnia czas liczy się tylko w pierwszej próbie. Nowa gra ją zakończy, a kolejne czasu nie dadzą.
ask-give-up-title = Porzucić grę?
ask-end-waiting = Twoja gra wciąż czeka, a to ją zakończy.
ask-end-for-import = Gra na tamtej planszy zakończy bieżącą grę.
ask-end-for-retry = Rozpoczęcie tej planszy od nowa zakończy bieżącą grę.
ask-end-long = Ta gra trwa już długo, a nowa by ją zakończyła.
button-give-up = Porzuć

## Today

today-title = Dzisiaj
today-days = { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dni
    }
today-in-a-row = z rzędu.
today-best-run = Twoja najlepsza seria: { $days }.
today-untried = Poziom Średni, bez zgadywania. Czas liczy się tylko w pierwszej próbie.
today-unfinished = Twoja pierwsza próba jeszcze trwa.
today-tried = Pierwsza próba za tobą, ale ukończenie planszy dziś nadal liczy się do serii.
today-cleared = Ukończono w { $time }.
today-next-in-minutes = Następna plansza za { $minutes } min.
today-next-in-hours = Następna plansza za { $hours ->
        [one] { $hours } godzinę
        [few] { $hours } godziny
        [many] { $hours } godzin
       *[other] { $hours } godzin
    }.
today-calendar = Kalendarz
today-calendar-legend = Wypełniony dzień to wygrana, z gwiazdką – w jednej próbie i bez pomocy. Zegar to wygrana po terminie, a kropka to plansza nieukończona.
today-mistakes-due = { $due ->
        [0] Nic do powtórzenia
       *[other] Do powtórzenia: { $due }
    }
today-mistakes-why = Przegrane, których dało się uniknąć, wracają jako zadania.
today-played = Dzisiejsze gry
today-no-games = Jeszcze nie ma gier
today-practice = { $games ->
        [one] { $games } gra treningowa
        [few] { $games } gry treningowe
        [many] { $games } gier treningowych
       *[other] { $games } gier treningowych
    }
today-wins = { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
        [many] { $wins } wygranych
       *[other] { $wins } wygranych
    } z { $games }
today-best = Najlepszy czas ({ $level }): { $time }
speed-figure = { $speed } 3BV/s
button-history = Historia
button-try-again = Jeszcze raz
date-day = { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    }
date-month = { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    } { $year }
date-weekday = { $day ->
        [1] Pn
        [2] Wt
        [3] Śr
        [4] Cz
        [5] Pt
        [6] Sb
       *[7] Nd
    }
speech-previous-month = Poprzedni miesiąc
speech-next-month = Następny miesiąc
speech-begun = rozpoczęto
speech-cleared = ukończono
speech-cleared-late = ukończono po terminie
speech-starred = ukończono z gwiazdką

## Servers

server-ask-address = Jego adres, np. https://club.example. Zostaw puste, aby grać bez serwera.
server-bad-address = To nie jest adres serwera. Adres wygląda tak: https://club.example lub http://192.168.1.5:8080.
server-nameless = Gracz { $number }
server-unreachable = Serwer { $host } nie odpowiada.
server-not-understood = Pod adresem { $host } odpowiada coś innego niż serwer Sapera.
refused-update-game = Ta gra jest starsza niż serwer { $host }. Zaktualizuj ją lub odśwież jej stronę.
refused-update-server = Serwer { $host } jest starszy niż ta gra. Poproś jego administratora o aktualizację.
refused-too-much = Z twojej sieci przyszło do serwera zbyt wiele żądań. Spróbuj za minutę.
refused-too-slow = Połączenie z serwerem jest zbyt wolne.
refused-server-full = Serwer jest pełny. Spróbuj później.
refused-storage = Serwer nie może teraz niczego zapisać. Możliwe, że ma pełny dysk.
refused-name = Serwer nie przyjmuje twojego imienia. Możesz je zmienić w ustawieniach.
refused-unknown-player = Serwer nie pamięta już ciebie lub twojej próby. Następną zagrasz jako nowy gracz.
refused-no-room = Ten pokój jest zamknięty albo kod jest błędny.
refused-room-full = W pokoju nie ma wolnych miejsc.
refused-removed = Gospodarz usuwa cię z pokoju.
refused-seat-taken = Jesteś w tym pokoju w innym oknie lub karcie. Urządzenie ma jedno miejsce.
refused-too-late = W pokoju coś się zmieniło i nie jest to już możliwe.
refused-board = Plansza w pokoju musi mieć minę i najwyżej { $cells ->
        [one] { $cells } pole
        [few] { $cells } pola
        [many] { $cells } pól
       *[other] { $cells } pól
    }.
refused-no-board = Nie znaleziono planszy tej wielkości bez zgadywania. Spróbuj z inną liczbą min.
refused-time = Twój zegar rozminął się z zegarem serwera.
refused-too-many-moves = Gra na serwerze może mieć najwyżej { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
        [many] { $moves } ruchów
       *[other] { $moves } ruchów
    }.
refused-second-try = Na ten dzień przyjęto już inną twoją próbę.
refused-not-found = Serwer już tego nie ma.
refused-other = Serwer odrzucił dane z gry. Gra lub serwer może wymagać aktualizacji.

## Rooms

room-friends-title = Graj ze znajomymi
room-no-server = Wyścigi i wspólne plansze wymagają serwera. Wklej zaproszenie albo uruchom dołączony do gry minesweeper-server i wpisz jego adres.
room-ask-invitation = Zaproszenie, kod pokoju lub adres serwera
room-not-an-invitation = To nie jest zaproszenie. Potrzebny jest link lub kod pokoju, np. K7QD-2M.
room-code-needs-server = Kod nie mówi, na którym serwerze jest pokój. Poproś o cały link.
room-join-title = Dołączyć do pokoju?
room-join-host = Gra połączy się z { $host } i wyśle tam twoje imię i ruchy.
room-join-leaves = Opuścisz obecny pokój.
room-keep-server = Zapamiętaj ten serwer
room-connecting = Łączenie z { $host }...
room-reconnecting = Ponowne łączenie...
room-moves-count = Graj dalej. Ruchy zostaną wysłane, gdy wróci połączenie.
room-is-left = Nie jesteś już w pokoju.
room-title = Pokój
room-name = Pokój { $code }
room-invite-how = Wyślij ten link znajomym. Nie potrzebują konta ani instalacji.
room-only-local = Ten link działa tylko na tym komputerze. Aby zaprosić innych, połącz się z serwerem przez adres tego komputera w sieci.
room-game = Gra
room-board = Plansza
room-match = Mecz
room-first-to = { $wins ->
        [1] Jedna runda
       *[other] Do { $wins } wygranych
    }
room-race-rules = Wszyscy dostają tę samą planszę bez zgadywania. Rundę wygrywa najlepszy czas, a mina eliminuje.
room-together-rules = Razem odkrywacie jedną planszę bez zgadywania. Mina kończy grę wszystkim.
room-host-chooses = Grę wybiera gospodarz.
room-players = Gracze
room-host = Gospodarz
room-watches = Ogląda
room-away = Offline
room-is-ready = Na starcie
room-wins = { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
        [many] { $wins } wygranych
       *[other] { $wins } wygranych
    }
room-needs-two = Do rundy potrzeba dwóch graczy.
room-waits-for-ready = Runda ruszy, gdy wszyscy będą na starcie.
room-ask-remove = Usunąć z pokoju gracza { $name }? Powrót nie będzie możliwy.
room-ask-end-round = Zakończyć rundę dla wszystkich? Wygrać może wtedy tylko ktoś, kto już skończył.
room-ask-new-match = Zacznie się nowy mecz, a zwycięstwa wszystkich wrócą do 0.
room-came = { $name } dołącza.
room-went = { $name } wychodzi.
room-you-host = Teraz ty jesteś gospodarzem.
room-game-changed = Gospodarz zmienił grę.
room-finished = { $name } kończy w { $time }.
room-round = Runda { $number }
room-starts-in = Start za { $seconds }...
room-out-at = odpada: { $share }
room-cells = { $cells ->
        [one] { $cells } pole
        [few] { $cells } pola
        [many] { $cells } pól
       *[other] { $cells } pól
    }
room-place = Zajmujesz { $place }. miejsce
room-you-are-out = Odpadasz
room-idle-warning = Inni czekają. Wykonaj zaraz ruch, bo odpadniesz.
room-out-for-idling = Odpadasz po dwóch minutach bez ruchu
room-you-finished = Plansza ukończona
room-time-pending = Twój czas biegnie, dopóki serwer nie dostanie twoich ruchów.
room-servers-clock = według serwera
room-cleared-together = Ukończono wspólnie
room-hit-mine = { $name } trafia na minę
room-round-ended = Rundę przerwano
room-you-win-round = Wygrywasz rundę.
room-wins-round = { $name } wygrywa rundę.
room-you-win-match = Wygrywasz mecz!
room-wins-match = { $name } wygrywa mecz!
room-others-play = Inni jeszcze grają. Wybierz planszę, aby ją oglądać.
room-whose-board = To plansza gracza { $name }.
room-waits-for = Czekamy na: { $names }.
room-ready-players = Już na starcie: { $names }.
room-you-watch = Oglądasz tę rundę.
room-round-goes-on = Trwa runda.
room-still-in = Nadal jesteś w tym pokoju. Wrócisz tam z następną rundą.
room-was-in = To twój pokój na { $host } sprzed zamknięcia gry.
ask-give-up-round = Odpadniesz z tej rundy.
toast-invitation-copied = Skopiowano zaproszenie.
button-paste-invitation = Wklej
button-type-it = Wpisz...
button-join = Dołącz
button-join-other = Inny pokój...
button-copy-invitation = Kopiuj link
button-leave-room = Opuść pokój
button-back-to-room = Wróć
button-room = Pokój
button-ready = Na start
button-rematch = Rewanż
button-your-name = Twoje imię...
button-only-watch = Oglądaj
button-start-now = Zacznij
button-end-round = Zakończ rundę
button-give-up-round = Poddaj się
button-remove = Usuń
button-with-dialog = { $label }...

## The daily ranking

ranking-title = Ranking dnia
ranking-today = Dzisiejszy ranking
ranking-untried = Do rankingu masz jedną próbę, bez pomocy i pauzy. Zegar rusza, gdy naciśniesz Graj.
ranking-running = Twoja próba do rankingu już trwa, a zegar biegnie.
ranking-asking = Pobieranie planszy z serwera...
ranking-offline = Możesz zagrać planszę dnia offline. Podtrzyma serię, ale nie trafi do rankingu.
ranking-empty = Nikt nie ukończył planszy z tego dnia.
ranking-your-name = Grasz jako { $name }.
ranking-try-first = Powtórki obejrzysz po własnej próbie.
ranking-place-of = Zajmujesz { $place }. miejsce na { $total }.
ranking-wins = { $wins ->
        [one] Planszę ukończyła { $wins } osoba
        [few] Planszę ukończyły { $wins } osoby
        [many] Planszę ukończyło { $wins } osób
       *[other] Planszę ukończyło { $wins } osób
    }
ranking-sending = Wysyłanie próby do { $host }...
ranking-kept = Próba jest zapisana i zostanie wysłana, gdy tylko się da.
ranking-counted = Jesteś w rankingu z czasem { $time }.
ranking-place = Zajmujesz { $place }. miejsce w dzisiejszym rankingu z czasem { $time }.
ranking-try-over = To była twoja próba do rankingu. Powtórki innych są na ekranie Dzisiaj.
ranking-not-counted = Twojej próby nie ma w rankingu.
ranking-column-place = Nr
ranking-column-name = Imię
button-whole-ranking = Cała lista
button-play-offline = Graj offline
button-watch = Oglądaj
speech-previous-day = Poprzedni dzień
speech-next-day = Następny dzień

## The campaign

campaign-title = Kampania
campaign-stage = { $number }. { $chapter }
campaign-place = Plansza { $number } z { $boards }
campaign-stars = { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
        [many] { $stars } gwiazdek
       *[other] { $stars } gwiazdek
    }
campaign-standing = Ukończono { $cleared } z { $boards ->
        [one] { $boards } planszy
        [few] { $boards } plansz
        [many] { $boards } plansz
       *[other] { $boards } plansz
    }.
campaign-star-why = Plansza bez wpadki i porady daje gwiazdkę.
campaign-open-ahead = Trzy następne plansze są zawsze otwarte.
campaign-rules = Tu nigdy nie trzeba zgadywać. Każdy strzał zostaje cofnięty.
campaign-slip = To była wpadka
campaign-taken-back = Ruch cofnięto, graj dalej.
campaign-cleared = Plansza { $number } ukończona
campaign-star-earned = Bez wpadki i porady: gwiazdka jest twoja.
campaign-with-hint = Udało się z pomocą. Ukończ planszę samodzielnie, aby zdobyć gwiazdkę.
campaign-with-slips = Masz { $slips ->
        [one] jedną wpadkę
        [few] { $slips } wpadki
        [many] { $slips } wpadek
       *[other] { $slips } wpadek
    }. Gwiazdka jest za grę bez wpadki i porady.
campaign-next-chapter = Zaczyna się nowy rozdział: { $chapter }.
campaign-finished = Wszystkie plansze ukończone.
button-all-boards = Plansze
button-start-again = Od nowa
button-next-board = Następna
chapter-one-number = Jedna liczba
chapter-one-number-idea = Liczba mówi, ile min jest wokół niej. Jeśli dotyka tylko tylu zakrytych pól, są to miny. Gdy ma już swoje miny, reszta jest bezpieczna.
chapter-one-one-idea = Dwie liczby mogą potrzebować tylu samo min, jak dwie jedynki. Jeśli wszystkie zakryte pola jednej dotykają też drugiej, pozostałe pola drugiej są bezpieczne.
chapter-one-two-idea = Liczba może potrzebować o jedną minę więcej niż sąsiednia, jak 2 obok 1. Jeśli ma tylko jedno pole, którego sąsiednia nie ma, jest tam mina.
chapter-walls = Wzdłuż ściany
chapter-walls-idea = Przy prostej ścianie 1-2-1 ma miny naprzeciw jedynek, a 1-2-2-1 naprzeciw dwójek. Najpierw odejmij od każdej liczby jej flagi.
chapter-chains = Długie łańcuchy
chapter-supposing-idea = Załóż, że na polu jest mina, i sprawdź, co z tego wynika. Jeśli jakaś liczba się nie zgadza, pole jest bezpieczne. W notatkach pomoże Szkic.
chapter-summit = Szczyt
chapter-summit-idea = Tu przyda się wszystko, co umiesz: grupy, łańcuchy, licznik i założenia. Nie spiesz się. Bezpieczne pole zawsze istnieje.

## Drafts and questions

draft-title = Szkic
draft-how = Kliknij pole, by uznać je za bezpieczne, a prawym przyciskiem – za minę. Nic się nie odkryje.
draft-how-by-touch = Dotknij pola, by uznać je za bezpieczne, a przytrzymaj – za minę. Nic się nie odkryje.
draft-fits = Na razie wszystkie liczby się zgadzają. To nie dowodzi, że szkic jest dobry.
draft-broken = { $numbers ->
        [one] Jedna liczba się nie zgadza
        [few] { $numbers } liczby się nie zgadzają
        [many] { $numbers } liczb się nie zgadza
       *[other] { $numbers } liczb się nie zgadza
    }, więc błąd jest w szkicu lub fladze.
draft-too-many-mines = Jest tu więcej min, niż zostało na liczniku.
draft-too-few-mines = Zostaje za mało pól na miny.
button-clear = Wyczyść
ask-cell-title = Zapytaj o pole
ask-cell-choose = Wybierz zakryte pole.
ask-cell-safe = To pole jest bezpieczne.
ask-cell-mine = Na tym polu jest mina.
ask-cell-unsettled = Tego pola nic jeszcze nie rozstrzyga. Ryzyko wynosi { $risk }.
ask-cell-too-hard = Nie znaleziono dowodu, a pozycja jest zbyt zawiła, by policzyć ją w całości. Ryzyko to około { $risk }.
ask-cell-goes-on = Wybierz inne pole albo zamknij tę kartę, aby grać dalej.

## Settings

settings-title = Ustawienia
settings-play = Gra
settings-assists = Asysty
settings-speed = Tempo
settings-look = Wygląd
settings-controls = Obsługa
settings-sound-and-language = Dźwięk i język
setting-opens-area = Pierwszy klik odkrywa obszar
setting-opens-area-why = Po wyłączeniu pierwsze kliknięcie jest bezpieczne, ale może odkryć tylko jedną liczbę.
setting-question-marks = Znaki zapytania
setting-question-marks-why = Ponowne oflagowanie pola stawia na nim znak zapytania.
setting-loose-chords = Dopuszczaj nadmiar flag
setting-loose-chords-why = Liczba odkrywa sąsiadów, nawet gdy ma więcej flag niż min.
setting-small-beginner = Początkujący 8 × 8
setting-small-beginner-why = Początkujący ma rozmiar ze światowych rankingów, a nie 9 × 9.
setting-ranked = Zasady rankingowe
setting-ranked-why = Początkujący ma 8 × 8, pierwsze kliknięcie może odkryć jedno pole, a akord wymaga obu przycisków. Włączenie blokuje też pomoce.
setting-dim-assist = Wygaszaj gotowe liczby
setting-dim-assist-why = Liczba szarzeje, gdy nie ma już czego odkryć ani oflagować. Rekordy liczą się jak zwykle.
setting-flag-assist = Flagi po kliknięciu liczby
setting-flag-assist-why = Jeśli wszystkie jej zakryte pola muszą być minami, dostają flagi. Takie gry mają osobne najlepsze czasy.
setting-chord-assist = Akordy łańcuchowe
setting-chord-assist-why = Akord idzie dalej przez każdą nową liczbę, która ma swoje flagi. Błędna flaga nadal oznacza przegraną. Takie gry mają osobne najlepsze czasy.
setting-lock-aids = Zablokuj pomoce i asysty
setting-lock-aids-why = Porady, szanse, cofanie i powyższe asysty nie działają, więc przypadkowy klawisz nie zepsuje gry.
setting-live-figures = Dane na żywo
setting-live-figures-why = Karta pokazuje kliknięcia w trakcie gry, a w powtórce bieżące statystyki.
setting-pace-bar = Pasek tempa
setting-pace-bar-why = Karta pokazuje, czy wyprzedzasz swój najlepszy czas na tym poziomie.
setting-record-folder = Zapisuj powtórki rekordów
setting-record-folder-why = Gdy bijesz rekord, powtórka trafia do pliku, który odtworzą inne programy.
setting-record-folder-is = Powtórki trafiają do { $folder }
name-missing = bez imienia
setting-explain-losses = Objaśniaj przegrane
setting-explain-losses-why = Trener mówi, czy minę dało się wydedukować.
setting-name = Twoje imię
setting-name-why = Trafia do powtórek, wyzwań i eksportu historii, a na serwerze widzą je inni.
setting-server = Serwer
setting-server-why = Ma pokoje do gry ze znajomymi i planszę dnia z rankingiem.
button-enter-name = Wpisz...
setting-theme = Motyw
setting-theme-why = Systemowy jest jasny lub ciemny, tak jak twoje urządzenie.
theme-classic = Klasyczny
theme-light = Jasny
theme-dark = Ciemny
theme-system = Systemowy
theme-contrast = Kontrast
theme-skin = Twoja skórka
setting-cell-size = Rozmiar pól
setting-cell-size-why = Auto dopasowuje planszę do okna. Zbyt dużą planszę można przewijać.
cell-size-automatic = Auto
button-smaller = −
button-larger = +
setting-tool-strip = Pasek narzędzi
setting-tool-strip-why = Pokazuje przyciski Porada, Szanse, Cofnij, Pauza, Odkryj i Flaga.
setting-text-size = Rozmiar tekstu
setting-text-size-why = Zmienia wielkość menu, okien i kart, na ile pozwala ekran.
setting-motion = Animacje
setting-motion-why = Pola lekko się poruszają przy odkrywaniu, a rekord ma swoją fetę.
motion-by-theme = W jasnym i ciemnym
motion-full = Zawsze
motion-reduced = Nigdy
setting-negative-counter = Licznik poniżej zera
setting-negative-counter-why = Licznik min pokazuje, że masz więcej flag niż min.
setting-skin = Skórka
setting-skin-why = Graj własnymi kafelkami z folderu z 17 obrazkami.
button-load = Wczytaj...
setting-number-click = Akord na liczbie
setting-number-click-why = Liczba z kompletem flag może odkryć pozostałych sąsiadów. Oba przyciski naraz robią to zawsze.
setting-number-tap-why = Liczba z kompletem flag może odkryć pozostałych sąsiadów.
chord-by-click = Jeden klik
chord-by-double-click = Dwuklik
chord-by-no-click = Oba przyciski
setting-swap-buttons = Zamień przyciski myszy
setting-swap-buttons-why = Na planszy prawy przycisk odkrywa, a lewy stawia flagę.
setting-hold-to-question = Pytajnik przytrzymaniem
setting-hold-to-question-why = Przytrzymanie lewego przycisku na polu przez pół sekundy stawia znak zapytania.
setting-long-press = Długie naciśnięcie
setting-long-press-why = Tyle trzeba trzymać palec na polu, aby postawić flagę.
setting-keys-why = Zobacz, co robi każdy klawisz, i wybierz inne.
button-change = Zmień...
setting-sound = Dźwięk
setting-sound-why = Odkrycie, flaga, wygrana i przegrana mają swoje krótkie dźwięki.
sound-off = Wył.
sound-quiet = Cicho
sound-medium = Średnio
sound-loud = Głośno
setting-language = Język
setting-language-why = W tym języku są menu, karty i trener.
language-system = Jak w systemie

## Toasts

toast-next-game = To zadziała od następnej gry.
toast-assists-next-game = Asysty flag i akordów zmienią się od następnej gry.
toast-start-here = Zacznij od pola z ptaszkiem.
toast-aids-locked = Pomoce są zablokowane. Odblokujesz je w menu Trener.
toast-no-aids = W grze na serwerze nie ma pomocy.
toast-too-hard-to-rule = Pozycja jest zbyt zawiła, by ocenić, czy ten strzał był wymuszony.
toast-copied = Skopiowano.
toast-saved = Zapisano.
toast-no-region = Pola można zaznaczać po rozpoczęciu gry.
toast-region-idle = Na zaznaczonych polach nie ma nic takiego do zrobienia.
toast-no-replay = Powtórki tej gry nie zapisano lub nie da się jej odczytać.
toast-copied-live = Skopiowano. To zdradza miny, więc ta gra jest teraz treningiem.

## Dialogs

button-ok = OK
button-start-game = Graj
button-cancel = Anuluj
button-continue = Kontynuuj
button-reset = Zeruj...
button-erase = Usuń wszystko
button-previous = ‹
button-next = ›
button-fit = Całość
button-unfit = Wróć
button-keys = Klawisze...
button-defaults = Domyślne
key-backspace = ←
key-clear = C
custom-columns = Kolumny
custom-rows = Wiersze
custom-mines = Miny
custom-density = Miny zajmują { $percent }% pól.
custom-not-a-number = { $field }: potrzebna jest liczba całkowita, a nie „{ $text }”.
level-beginner = Początkujący
level-small-beginner = Początkujący 8×8
level-intermediate = Średni
level-expert = Ekspert
level-master = Mistrz
master-why = Na poziomie Mistrz nigdy nie trzeba zgadywać i zawsze są trudne kroki. W trybie surowym strzał zawsze trafia w minę.
level-custom = Własny
mode-title = Tryb
mode-classic = Klasyczny
mode-classic-why = Miny leżą losowo, więc czasem potrzeba szczęścia.
mode-no-guess = Bez zgadywania
mode-no-guess-why = Każdą planszę da się ukończyć samą logiką.
mode-fair = Uczciwy
mode-fair-why = Wymuszony strzał jest zawsze bezpieczny. Zbędny nadal może trafić w minę.
mode-strict = Surowy
mode-strict-why = Wymuszony strzał jest bezpieczny, a zbędny zawsze przegrywa.
mode-strict-no-guess = Surowy, bez zgadywania
mode-daily = Plansza dnia
mode-race = Wyścig
mode-together = Razem
mode-density = Gęstość
mode-no-guess-boards = Plansze bez zgadywania
mode-no-guess-boards-why = Żaden strzał nie jest tam wymuszony, więc każdy przegrywa.
mode-ruling = Trwa sprawdzanie, czy ten ruch to strzał. Następne kliknięcia czekają w kolejce.
grade-title = Trudność
grade-any = Dowolna
grade-any-why = Plansza może być łatwa, średnia lub trudna.
grade-single = Niska
grade-single-why = Zawsze wystarczy jedna liczba naraz.
grade-pair = Średnia
grade-pair-why = Niektóre ruchy wymagają dwóch liczb naraz.
grade-deep = Wysoka
grade-deep-why = Niektóre ruchy wymagają kilku liczb lub policzenia min.
best-title = Najlepsze czasy
best-kind = { $level }: { $columns } × { $rows }, { $mines ->
        [one] { $mines } mina
        [few] { $mines } miny
        [many] { $mines } min
       *[other] { $mines } min
    }
    { $rule }
best-opening = Pierwszy klik odkrywa obszar
best-safe = Pierwszy klik bezpieczny, jak w rankingach
best-no-guess = Bez zgadywania, dowolna trudność
best-single = Bez zgadywania, łatwe
best-pair = Bez zgadywania, średnie
best-deep = Bez zgadywania, trudne
best-flag-assist = Asysta flag
best-chord-assist = Asysta odkrywania
best-both-assists = Asysta flag i odkrywania
best-daily = Plansze dnia
    Pierwsze próby, od najnowszej
best-daily-assisted = Plansze dnia z asystami
    Tylko pierwsze próby
best-lost = przegrana
best-abandoned = porzucona
best-vacant = –
best-record = rekord
best-paused = z pauzą
best-imported = import
reset-title = Zeruj najlepsze czasy
reset-question = Usunąć najlepsze czasy ze wszystkich poziomów i trybów? Przywróci je tylko wcześniejsza kopia zapasowa.
practice-title = Trening
help-title = Jak grać
help-goal = Odkryj wszystkie pola bez min. Liczba mówi, ile min jest na ośmiu polach wokół niej. Pierwsze kliknięcie jest zawsze bezpieczne.
help-open = Odkryj
help-open-how = { $button } przycisk.
help-flag = Flaga
help-flag-how = { $button } przycisk oznacza minę.
help-chord = Akord
help-chord-how = Gdy liczba ma swoje flagi, kliknij ją, aby odkryć resztę wokół. To samo robią oba przyciski, środkowy lub Shift + klik.
help-hint-how = { $key }, i ponownie dla każdego kroku dowodu.
help-new = Nowa gra
help-new-how = Buźka lub { $key }.
help-left = Lewy
help-right = Prawy
help-keys-how = Całą grę da się obsłużyć klawiaturą.
help-tap-open-how = Dotknij pola.
help-tap-flag-how = Przytrzymaj i puść. Albo wybierz na dole Flagę i dotknij pola.
help-tap-chord-how = Gdy liczba ma swoje flagi, dotknij jej, aby odkryć resztę wokół.
help-view = Widok
help-view-how = Przesuwaj palcem, powiększaj dwoma.
help-tap-new-how = Dotknij buźki.
about-title = O grze
about-version = Saper { $version }
about-licence = Wolne oprogramowanie na licencji MIT lub Apache 2.0, do wyboru.
about-credits = Zrobione w Bevy. Kroje pisma to Noto Sans CJK i Source Sans, na licencji SIL Open Font License.

## Sizes

size-bad-columns = Plansza ma od 1 do { $most } kolumn.
size-bad-rows = Plansza ma od 1 do { $most } wierszy.
size-bad-mines = Ta plansza mieści od 0 do { $most ->
        [one] { $most } miny
        [few] { $most } min
        [many] { $most } min
       *[other] { $most } min
    }.
size-bad-form = Rozmiar to beginner, intermediate, expert, master lub KOLUMNYxWIERSZExMINY, np. 30x16x99.
size-bad-shape = Rozmiar może kończyć się na :KSZTAŁT lub :KSZTAŁT:wrap. Kształty to { $shapes }.
size-bad-wrap = Tego kształtu nie da się zapętlić w tym rozmiarze. Da się przy { $columns ->
        [one] { $columns } kolumnie
        [few] { $columns } kolumnach
        [many] { $columns } kolumnach
       *[other] { $columns } kolumnach
    } i { $rows ->
        [one] { $rows } wierszu
        [few] { $rows } wierszach
        [many] { $rows } wierszach
       *[other] { $rows } wierszach
    }.
shape-squares = Kwadraty
shape-hexagons = Sześciokąty
shape-triangles = Trójkąty
shape-pentagons = Pięciokąty
shape-octagons = Ośmiokąty
shape-snub = Mozaika
shape-kites = Latawce
shape-florets = Kwiatki
shape-knight = Skoczek
shape-cross = Krzyż
shape-wrapped = { $shape }, z zapętleniem
shape-squares-why = Liczba zlicza miny na ośmiu polach, które jej dotykają.
shape-hexagons-why = Liczba zlicza miny na sześciu polach, które jej dotykają.
shape-triangles-why = Liczba zlicza miny na dwunastu polach, które jej dotykają, choćby rogiem.
shape-pentagons-why = Liczba zlicza miny na siedmiu polach, które jej dotykają, choćby rogiem.
shape-octagons-why = Liczba zlicza miny na polach, które jej dotykają: ośmiu dla ośmiokąta i czterech dla kwadratu.
shape-snub-why = Liczba zlicza miny na polach, które jej dotykają, choćby rogiem: dwunastu dla kwadratu i dziewięciu dla trójkąta.
shape-kites-why = Liczba zlicza miny na dziewięciu polach, które jej dotykają, choćby rogiem.
shape-florets-why = Liczba zlicza miny na ośmiu polach, które jej dotykają, choćby rogiem.
shape-knight-why = Liczba zlicza miny na ośmiu polach odległych o ruch skoczka, a nie na sąsiednich.
shape-cross-why = Liczba zlicza miny na polach nad nią, pod nią, z lewej i z prawej, po dwa z każdej strony.
wrap-title = Zapętl krawędzie
wrap-why = Przeciwne krawędzie się łączą. Blade pola to kopie drugiej krawędzi.
setting-counted = Wyróżniaj zliczane pola
setting-counted-why = Wskaż liczbę, aby zobaczyć pola, które zlicza.
counted-everywhere = Zawsze
counted-on-shapes = Inne kształty
counted-where-apart = Skoczek i Krzyż

## Storage

store-file-damaged = Plik { $file } był uszkodzony, więc gra użyła jego drugiej kopii.
store-file-missing = Brakowało pliku { $file }, więc gra użyła jego drugiej kopii.
store-nothing-lost = Nie przepadł żaden wynik ani powtórka.
store-lost = Utracone wyniki i inne wpisy: { $entries }. Utracone powtórki: { $replays }.
store-both-damaged = Obie kopie twoich wyników były uszkodzone, więc części może brakować. Odczytane gry: { $games }.
store-damaged-kept = Uszkodzony plik zachowano jako „{ $place }”.
store-old-damaged = Dane wcześniejszej wersji są uszkodzone, więc wyniki mogą być niepełne lub błędne. Pozostawiono je bez zmian. Odczytane gry: { $games }.
store-old-results-lost = Nie udało się odczytać najwyżej { $count ->
        [one] { $count } wyniku
        [few] { $count } wyników
        [many] { $count } wyników
       *[other] { $count } wyników
    }.
store-old-replays-lost = Nieodczytane powtórki: { $count }.
store-old-games-lost = Nieodczytane niedokończone gry: { $count }.
store-restore-advice = Jeśli masz kopię zapasową, przywróć z niej dane.
store-none = W folderze „{ $place }” nie ma danych tej gry.
store-game-damaged = Nie udało się odczytać niedokończonej gry. Odłożono ją bez zmian w magazynie danych.
store-moves-lost = Niedokończona gra straciła ostatnie ruchy i czas, bo obie ich kopie były uszkodzone.
store-unusable-settings = Te ustawienia miały wartości nieznane tej wersji i wróciły do domyślnych: { $names }.
store-newer = Część zapisanych danych pochodzi z nowszej wersji gry. Zostają bez zmian: ta wersja ich nie pokazuje ani nie zmienia.
store-not-saving = Możesz grać, ale ustawienia i rekordy nie są zapisywane. { $cause }
store-failed = Nie można zapisywać w folderze „{ $place }”: { $cause }.
store-unreadable = Nie można odczytać folderu „{ $place }”: { $cause }.
store-locked = Inny program blokuje magazyn danych.
store-no-resume = Nie można zapisać tej gry, bo pamięć jest pełna lub niedostępna. Zamknięcie okna ją zakończy.
unfinished-title = Niedokończone gry
unfinished-waits = Poprzednia gra czeka w menu Gra > Pliki > Niedokończone gry.
unfinished-none = Żadna inna gra nie czeka.
unfinished-why = Gdy zamkniesz okno gry lub wznowisz inną, gra czeka tutaj, jak długo chcesz.
unfinished-page = Strona { $page } z { $pages }
unfinished-size = { $columns } × { $rows }
unfinished-daily = Plansza dnia { $date }
unfinished-state = { $time } · { $date }
unfinished-gone = Tę grę przejęło inne okno.
store-no-folder = Brak folderu domowego. Wskaż inny opcją --data-dir.

## Starting

start-bad-size = Nie można zagrać w „{ $size }”. { $cause }
start-bad-language = Gra nie ma języka „{ $tag }”. Dostępne są: { $tags }.
start-bad-messages = Ten plik komunikatów ma błąd w wierszu { $line }.
start-no-display = Nie znaleziono ekranu. Uruchom grę w sesji graficznej; w Linuksie DISPLAY lub WAYLAND_DISPLAY musi wskazywać działającą sesję.
start-no-graphics = Gra nie może rysować na tym komputerze. Oto, czego próbowała:
    { $causes }
    Zaktualizuj sterownik grafiki. W Debianie lub Ubuntu zainstaluj libvulkan1 i mesa-vulkan-drivers.
start-no-driver = nie znaleziono sterownika.
start-no-frame = nie udało się rysować w oknie. Przyczynę podaje plik log.txt w folderze danych.
start-no-restart = Sterownik grafiki zawiódł ({ $failure }), a gra nie zdołała uruchomić się ponownie: { $cause }. Twoja gra jest zapisana.
start-no-library = Brakuje biblioteki systemowej { $library }. W Debianie lub Ubuntu zainstaluj libxkbcommon-x11-0, libxcursor1, libxi6 i libxrandr2.
file-refused = Nie można otworzyć { $file }. { $cause }
file-missing = Nie ma takiego pliku.
file-not-a-file = To folder lub urządzenie, a nie plik.
file-unreadable = Nie można go odczytać: { $cause }
file-unknown-kind = To nie jest kopia zapasowa ani obraz PNG, JPEG lub WebP. Nazwa planszy kończy się na .mbf, .abf, .board lub .txt, pozycji na .mine, a powtórki na .avf, .rmv, .mvf, .evf lub .rawvf.
file-not-a-replay = Nazwa nie kończy się na .avf, .rmv, .mvf, .evf ani .rawvf.
file-cut = Plik jest ucięty.
file-too-long = Plik ma ponad { $most } MB.
file-misnamed = To inny rodzaj pliku, niż wskazuje nazwa.
file-version = Plik ma format w wersji { $version }, której ta gra nie zna.
file-other-rules = Grano według zasad, które zmieniają działanie kliknięcia.
file-bad-event = Plik zawiera zdarzenie nieznanego rodzaju { $code }.
file-bad-header = Plik nie ma poprawnego wiersza „{ $key }:”.
file-bad-line = Wiersz { $line } nie jest całym rzędem planszy ani całym zdarzeniem.
file-mine-count = Plik ma więcej lub mniej min, niż podaje.
file-too-big-to-write = Ten format mieści najwyżej 255 kolumn i 255 wierszy.
file-needs-squares = { $format } mieści tylko kwadraty bez zapętlenia. Kształt tej planszy: { $shape }.
file-too-long-to-write = Ta gra jest za długa na plik w tym formacie.
file-not-written = Nie można zapisać { $file }: { $cause }
file-is-store = Nie można zapisać { $file }: są w nim dane samej gry. Wybierz inną nazwę.
replace-refused = Nie zastąpiono pliku { $file }.
replace-other-kind = To plik innego rodzaju niż ten, który miał powstać.
replace-unreadable = To może być kopia zapasowa z grami, których nie ma w folderze danych.
replace-fuller = To kopia zapasowa, w której jest więcej niż w folderze danych. Gry, które by przepadły: { $games }. Powtórki: { $replays }. Lekcje i zadania: { $training }.
replace-fuller-table = To tabela z grami lub kolumnami, których zabrakłoby w nowej.
replace-same-file = --back-up i --csv wskazują ten sam plik.
replace-by-force = Sprawdź nazwy pliku i folderu danych albo dodaj --force, aby mimo to go zastąpić.
replace-other-name = Wybierz inną nazwę albo najpierw przywróć tę kopię.
file-stopped = Przerwano, więc żadnego pliku nie zapisano ani nie zmieniono.
csv-saved = Historię zapisano jako { $file }. Gry: { $games }.
file-no-dialog = System nie pokazał okna wyboru pliku. W Linuksie zainstaluj xdg-desktop-portal lub zenity.
save-title = Zapisz tę grę
save-evf = Powtórka
save-evf-why = Otwiera się tutaj i w programach innych graczy.
save-rawvf = Powtórka jako tekst
save-rawvf-why = Do skryptów i narzędzi analizy.
save-board = Sama plansza
save-board-why = Miny, bez ruchów.
button-save-as = Zapisz .{ $extension }
backup-not-one = To nie jest kopia zapasowa tej gry albo jest uszkodzona.
backup-damaged = Kopia jest uszkodzona w okolicy bajtu { $position }, więc niczego nie przywrócono.
backup-newer = Kopia pochodzi z nowszej wersji gry.
backup-part-too-long = Jedna z części kopii ma ponad { $most } MB, więc niczego nie przywrócono.
backup-too-deep = Jedna z części kopii ma ponad { $most ->
        [one] { $most } poziom
        [few] { $most } poziomy
        [many] { $most } poziomów
       *[other] { $most } poziomów
    } zagnieżdżenia, więc niczego nie przywrócono.
backup-too-many-objects = Jedna z części kopii ma ponad { $most ->
        [one] { $most } obiekt
        [few] { $most } obiekty
        [many] { $most } obiektów
       *[other] { $most } obiektów
    }, więc niczego nie przywrócono.
backup-too-many-values = Jedna z części kopii ma ponad { $most ->
        [one] { $most } wartość
        [few] { $most } wartości
        [many] { $most } wartości
       *[other] { $most } wartości
    }, więc niczego nie przywrócono.
backup-too-many-entries = Wpisów lub powtórek jest w kopii ponad { $most }, więc niczego nie przywrócono.
backup-history-too-long = Historia w kopii ma bez powtórek ponad { $most } MB, więc niczego nie przywrócono.
backup-title = Tworzenie kopii
backup-play-on = W tym czasie możesz grać dalej.
backup-saved = Kopię zapasową zapisano jako { $file }.
backup-counts = Gry: { $games }. Powtórki: { $replays }.
backup-without-store = Nie udało się odczytać magazynu danych, więc kopia może zawierać tylko to, co to okno miało w pamięci.
restore-title = Przywracanie
restore-done = Przywracanie zakończone. Dodane gry: { $games }. Dodane powtórki: { $replays }.
restore-training = Dodane lekcje i zadania: { $count }.
restore-unknown-entries = Ta wersja nie rozumie { $count ->
        [one] { $count } wpisu i zachowuje go
        [few] { $count } wpisów i zachowuje je
        [many] { $count } wpisów i zachowuje je
       *[other] { $count } wpisów i zachowuje je
    } bez zmian dla nowszej.
restore-damaged-replays = Pominięto { $count ->
        [one] { $count } uszkodzoną powtórkę
        [few] { $count } uszkodzone powtórki
        [many] { $count } uszkodzonych powtórek
       *[other] { $count } uszkodzonych powtórek
    } z kopii.
restore-unusable-settings = Pominięto { $count ->
        [one] { $count } ustawienie o wartości nieznanej
        [few] { $count } ustawienia o wartościach nieznanych
        [many] { $count } ustawień o wartościach nieznanych
       *[other] { $count } ustawień o wartościach nieznanych
    } tej wersji.
restore-damaged-skin = Pominięto uszkodzoną skórkę z kopii.
restore-stopped = Przywracanie przerwano. To, co dodano, zostaje, a ponowne przywrócenie tego pliku dokończy resztę.
restore-unfinished = Nie udało się dokończyć przywracania. { $cause } Ponowne przywrócenie tego pliku ruszy od tego miejsca.
import-title = Importowanie
import-progress = Plik { $done } z { $files }.
import-done = Import
import-players = Gracze z importu
import-players-why = Wskaż, czyje gry liczą się do twoich rekordów.
import-sources = Importuj powtórki
import-sources-why = Dodaj do historii swoje gry z innych programów. Możesz je też upuścić na okno.
import-folder = Folder
import-folder-why = Wszystkie powtórki w nim i w podfolderach.
import-files = Wybrane pliki
import-files-why = AVF, RMV, MVF, EVF lub RAWVF.
button-folder = Folder...
button-files = Pliki...
import-added = Do historii dodano { $games ->
        [one] { $games } grę
        [few] { $games } gry
        [many] { $games } gier
       *[other] { $games } gier
    }.
import-repeated = { $games ->
        [one] { $games } gra już tam była
        [few] { $games } gry już tam były
        [many] { $games } gier już tam było
       *[other] { $games } gier już tam było
    }.
import-not-saving = Import stanął, bo nic nie można zapisać. Gdy zapis zadziała, zaimportuj te same pliki ponownie, aby go dokończyć.
import-stopped = Import przerwano. Zaimportuj te same pliki ponownie, aby go dokończyć.
import-skipped = Pominięto { $files ->
        [one] { $files } plik:
        [few] { $files } pliki, np.
        [many] { $files } plików, np.
       *[other] { $files } plików, np.
    } { $file }. { $cause }
import-no-move = Nie odkryto w nim żadnego pola.
import-nothing = Nie udało się odczytać żadnej powtórki.
import-whose = Który z tych graczy to ty? Do rekordów i wykresów liczą się tylko twoje gry.
button-more-names = Więcej imion
import-own = { $games ->
        [one] { $games } gra, liczona jako twoja
        [few] { $games } gry, liczone jako twoje
        [many] { $games } gier, liczonych jako twoje
       *[other] { $games } gier, liczonych jako twoje
    }
import-not-own = { $games ->
        [one] { $games } gra, nieliczona jako twoja
        [few] { $games } gry, nieliczone jako twoje
        [many] { $games } gier, nieliczonych jako twoje
       *[other] { $games } gier, nieliczonych jako twoje
    }
import-claimed = Liczą się jako twoje gry.
import-not-claimed = Aby liczyły się jako twoje, dodaj --as-mine lub wybierz swoje imię w Gra > Pliki > Importuj powtórki.
file-wrong-length = Plik ma { $actual ->
        [one] { $actual } bajt
        [few] { $actual } bajty
        [many] { $actual } bajtów
       *[other] { $actual } bajtów
    }, a według nagłówka powinien mieć { $expected }.
file-mine-off-board = Mina w kolumnie { $column }, wierszu { $row } (licząc od 0) leży poza planszą.
file-mine-repeated = Mina w kolumnie { $column }, wierszu { $row } (licząc od 0) występuje dwa razy.

## The web

web-storage-off = Ta przeglądarka nie pozwala stronie niczego zapisywać.
web-storage-full = Pamięć przeglądarki dla tej strony jest pełna. Niczego nie usunięto. Utwórz kopię zapasową i zwolnij miejsce na urządzeniu.
web-storage-failed = Pamięć przeglądarki zawiodła ({ $cause }). Może pomóc odświeżenie strony.
web-backup-handed-over = Przeglądarka pobiera kopię zapasową.
web-risk-title = Zabezpiecz swoje rekordy
web-risk = Ta przeglądarka może usunąć twoje rekordy, gdy zabraknie miejsca lub nie zajrzysz przez tydzień. Kopia zapasowa je ochroni.
web-risk-back-up = Utwórz kopię
web-home-risk = Ta przeglądarka usuwa rekordy, gdy nie zaglądasz przez tydzień. Gra zachowa je na stałe, jeśli dodasz ją do ekranu początkowego.
web-home-show-steps = Pokaż jak
web-home-title = Trzymaj rekordy na urządzeniu
web-home-why = Aplikacja na ekranie początkowym trzyma rekordy na stałe, ale zaczyna od zera. Tak przeniesiesz swoje.
web-home-back-up = 1. Dotknij „Utwórz kopię”. Plik trafi do Pobranych.
web-home-install = 2. W przeglądarce dotknij „Udostępnij”, a potem „Do ekranu początkowego”.
web-home-restore = 3. Otwórz stamtąd grę, dotknij „Przywróć z kopii” i wybierz plik.
web-home-empty-title = Masz gry w przeglądarce?
web-home-empty = Ta aplikacja ma osobne rekordy. Aby przenieść swoje, utwórz kopię w przeglądarce i przywróć ją tutaj.
web-home-restore-now = Przywróć z kopii
web-bad-seed = „{ $seed }” nie jest ziarnem. Ziarno to liczba całkowita od 0 do { $most }.
web-no-language = Nie udało się pobrać języka { $language }. Gra spróbuje ponownie przy następnym uruchomieniu.
web-copy-by-hand = Skopiuj to:
web-paste-by-hand = Wklej kod lub link planszy:
web-role-button = przycisk
web-role-field = pole edycji
web-role-menu = menu
web-role-dialog = okno dialogowe
page-title = Saper
page-description = Klasyczna gra z planszami bez zgadywania, trenerem, który uczy, i wyścigami ze znajomymi.
page-loading = Wczytywanie gry
page-no-webgl = Gra wymaga WebGL2, którego ta przeglądarka nie ma lub ma wyłączony. Włącz akcelerację sprzętową albo użyj innej przeglądarki.
page-no-download = Nie udało się pobrać gry. Sprawdź połączenie i spróbuj ponownie.
page-stopped = Gra przestała działać. Zapisane rekordy są bezpieczne.
page-retry = Spróbuj ponownie
page-no-script = Ta gra wymaga JavaScriptu.

## Sharing and dealing

share-too-big = Plansza jest za duża, by ją udostępnić: jej kod miałby ponad { $most ->
        [one] { $most } znak
        [few] { $most } znaki
        [many] { $most } znaków
       *[other] { $most } znaków
    }.
share-pttacg-too-big = Plansza jest za duża na link PTTACG, który mieści najwyżej { $most ->
        [one] { $most } kolumnę i { $most } wiersz
        [few] { $most } kolumny i { $most } wiersze
        [many] { $most } kolumn i { $most } wierszy
       *[other] { $most } kolumn i { $most } wierszy
    }.
share-not-a-code = To nie jest kod ani link planszy.
share-unknown = To nie jest plansza. Gra czyta własne kody i linki, linki PTTACG, identyfikatory Tathama, pliki .board, siatki z * i kropek, MBF w zapisie hex, pozycje .mine i zrzuty ekranu.
share-only-a-number = Jest tu tylko numer gry, bez jej min, więc nie da się w nią tu zagrać.
share-bad-pttacg = Link PTTACG jest ucięty lub ma literówkę.
share-bad-tatham = Identyfikator Tathama jest ucięty lub ma literówkę.
share-bad-board-file = Plik .board jest ucięty lub jego liczby nie pasują do min.
share-bad-row = Wiersz { $line } nie jest całym rzędem planszy.
share-bad-hex = Te bajty hex nie są planszą MBF.
share-damaged = Kod planszy jest ucięty lub ma literówkę.
share-newer = Kod planszy pochodzi z nowszej wersji gry.
share-too-long = To za długie na kod planszy, który ma najwyżej { $most ->
        [one] { $most } znak
        [few] { $most } znaki
        [many] { $most } znaków
       *[other] { $most } znaków
    }.
clipboard-failed = Nie można użyć schowka: { $cause }
deal-title = Rozkładanie min
deal-working = Szukanie planszy bez zgadywania...
deal-too-dense = Plansza bez zgadywania musi zacząć się od obszaru. Przy starcie z tego pola mieści najwyżej { $most ->
        [one] { $most } minę
        [few] { $most } miny
        [many] { $most } min
       *[other] { $most } min
    }.
deal-try-corner = Plansza bez zgadywania musi zacząć się od obszaru, a przy starcie z tego pola brakuje miejsca na miny. Zacznij od rogu.
deal-not-found = Nie znaleziono planszy tej wielkości i trudności bez zgadywania. Zmniejsz liczbę min albo zmień trudność lub tryb w Gra > Wybierz grę.

## The coach

percent = { $percent }%
button-close = Zamknij
button-why = Czemu?
button-play = Zagraj
button-next-line = Dalej
button-done = Gotowe
button-undo = Cofnij
button-retry = Od nowa
button-stop = Stop
coach-thinking = Myślę...
coach-playing = Gra komputer
coach-your-move = Twój ruch.
button-hint = Porada
button-next-hint = Kolejna
button-odds = Szanse
odds-not-yet = Szanse pojawią się po pierwszym kliknięciu.
odds-untouched = Każde pole bez podpisu: { $risk }.
odds-all-shown = Każde zakryte pole pokazuje swoje szanse.
odds-wrong-flags = Liczby wykluczają { $flags ->
        [one] flagę w pomarańczowej ramce
        [few] { $flags } flagi w pomarańczowych ramkach
        [many] { $flags } flag w pomarańczowych ramkach
       *[other] { $flags } flag w pomarańczowych ramkach
    }.
odds-legend = Podpis to szansa na minę. Ptaszek to pole bezpieczne, a krzyżyk to mina.
hint-opening = Pierwsze kliknięcie jest bezpieczne. Pole z ptaszkiem dobrze się do niego nadaje.
toast-guess-needs-button = Ten ruch to strzał. Wybierz „Zagraj”, aby go wykonać.
hint-wrong-flag = Z liczb wynika, że zaznaczona flaga jest błędna.
hint-look = Spójrz na { $numbers }.
hint-look-total = Policz pozostałe miny i spójrz na { $numbers }.
hint-look-total-alone = Policz pozostałe miny.
hint-one-number = tę { $number }
hint-several-numbers = { $numbers ->
        [2] dwie zaznaczone liczby
        [3] trzy zaznaczone liczby
        [4] cztery zaznaczone liczby
        [one] zaznaczoną liczbę
        [few] { $numbers } zaznaczone liczby
        [many] { $numbers } zaznaczonych liczb
       *[other] { $numbers } zaznaczonych liczb
    }
hint-nothing-provable = Żadne pole nie jest na pewno bezpieczne.
hint-too-hard = Pozycja jest zbyt zawiła, by policzyć ją w całości, więc szanse są szacunkowe.
hint-only-estimates = Sądząc z tej pozycji, żadne pole nie jest na pewno bezpieczne. Ryzyko jest tylko szacunkowe.
hint-best-guess = Najlepszy strzał to pole w kółku, z ryzykiem { $risk }.
hint-guess-is-safe = W tym trybie wymuszony strzał jest bezpieczny.
hint-not-safest = Najmniejsze ryzyko to { $least }, ale { $why }.
guess-fifty-fifty = tego 50/50 nigdy nie da się rozstrzygnąć, a strzał teraz może pomóc gdzie indziej
guess-look-ahead = po tym strzale łatwiej o bezpieczny ruch
guess-end-game = ten strzał wygrywa w większej liczbie możliwych końcówek
verdict-chord = { $flags ->
        [1] Zaznaczona flaga była błędna
       *[other] Zaznaczone flagi były błędne
    }, więc kliknięcie liczby odkryło minę.
verdict-provable = Z liczb wynikało, że na tym polu jest mina.
verdict-needless = Ten strzał z ryzykiem { $risk } był zbędny: { $cells ->
        [1] pole z ptaszkiem było
       *[other] pola z ptaszkami były
    } na pewno bezpieczne.
verdict-bad-luck = Pech.
verdict-nothing-provable = Żadne pole nie było na pewno bezpieczne.
verdict-fifty-fifty = To było prawdziwe 50/50, którego nie rozstrzygnąłby żaden inny ruch.
verdict-sealed = Obrysowane pola były odcięte, więc żaden inny ruch by tam nie pomógł.
verdict-best-guess = To był najlepszy strzał, z ryzykiem { $risk }. Dobry wybór.
verdict-worse-guess = Ten strzał miał ryzyko { $risk }, a pole w kółku tylko { $best }.
verdict-unknown = Ten strzał miał ryzyko około { $risk }, w pozycji zbyt zawiłej, by policzyć ją w całości.

## Proofs

pattern-satisfied = Gotowa liczba
pattern-filled = Pól na styk
pattern-one-one = Wzór 1-1
pattern-one-two = Wzór 1-2
pattern-two-numbers = Dwie liczby
pattern-one-two-one = Wzór 1-2-1
pattern-one-two-two-one = Wzór 1-2-2-1
pattern-corner = Wzór narożny
pattern-group = Kilka liczb
pattern-chain = Łańcuch
pattern-count = Policz miny
pattern-cases = A co, jeśli?
walk-premises = Najpierw miny
walk-place = { $line } z { $lines }
walk-then = wtedy { $line }
mines = { $mines ->
        [one] { $mines } minę
        [few] { $mines } miny
        [many] { $mines } min
       *[other] { $mines } min
    }
more-mines = jeszcze { $mines ->
        [one] { $mines } minę
        [few] { $mines } miny
        [many] { $mines } min
       *[other] { $mines } min
    }
amount-exactly = dokładnie { $mines }
amount-at-most = najwyżej { $mines }
amount-at-least = co najmniej { $mines }
amount-bare = { $mines }
amount-own-mines = { $mines ->
        [one] jej jedyną minę
        [few] jej { $mines } miny
        [many] jej { $mines } min
       *[other] jej { $mines } min
    }
amount-last-mines = { $mines ->
        [one] jej ostatnią minę
        [few] jej { $mines } ostatnie miny
        [many] jej { $mines } ostatnich min
       *[other] jej { $mines } ostatnich min
    }
amount-spelt = { $count ->
        [1] jedno
        [2] dwa
        [3] trzy
        [4] cztery
        [5] pięć
        [6] sześć
        [7] siedem
        [8] osiem
        [9] dziewięć
        [10] dziesięć
        [11] jedenaście
        [12] dwanaście
       *[other] { $count }
    }
amount-only-cells = { $count ->
        [0] zero pól
        [one] tylko jedno pole
        [few] tylko { $figure } pola
        [many] tylko { $figure } pól
       *[other] tylko { $figure } pól
    }
amount-other-cells = { $count ->
        [one] jedno inne pole
        [few] { $figure } inne pola
        [many] { $figure } innych pól
       *[other] { $figure } innych pól
    }
walk-list-goes-on = { $first }, { $last }
walk-list-ends = { $first } i { $last }
walk-many-groups = tych grup (grup: { $figure })
walk-touches = ma obok
walk-sees = widzi
walk-reduced = { $number } już { $touches } { $has }, więc działa jak { $needs }.
walk-satisfied = { $number } { $digit ->
        [0] nie { $touches } żadnej miny
        [1] ma już swoją minę
       *[other] ma już wszystkie swoje miny
    }, więc { $found }.
walk-filled = { $number } musi dostać { $needs }, a ma do wyboru { $cells }. Zatem { $found }.
walk-holds-all = { $number } { $touches } { $cells }. Nazwijmy je { $letter }. Kryją { $own }.
walk-holds-rest = { $number } ma jeszcze { $cells }. Nazwijmy je { $letter }. Kryją { $own }.
walk-holds-again = { $number } ma już tylko pola { $letter }, więc { $letter } kryje { $own }.
walk-allows = { $number } { $touches } pola { $named }. Musi dostać { $needs }, nie więcej. Zatem pola { $letter } kryją { $holds }.
walk-divides = { $number } musi dostać { $needs }. Ma na to pola { $named } i { $others }.
walk-divides-again = { $number } musi dostać { $needs } z pól { $groups }.
walk-divides-among-groups = { $number } musi dostać { $needs } z pól { $named } oraz z pól { $groups }.
walk-divides-among-all = { $number } musi dostać { $needs }. Ma na to pola { $named }, pola { $groups } i { $others }.
walk-passes = pola { $groups } { $listed ->
        [1] kryją
       *[other] kryją razem
    } { $given }, co dla { $letter } zostawia { $holds }.
walk-passes-from-cells = { $others ->
        [one] inne pole kryje najwyżej { $others } minę
        [few] inne pola kryją najwyżej { $others } miny
        [many] inne pola kryją najwyżej { $others } min
       *[other] inne pola kryją najwyżej { $others } min
    }, co dla { $letter } zostawia { $holds }.
walk-passes-from-all = pola { $groups } { $listed ->
        [1] kryją
       *[other] kryją razem
    } { $given }, a inne { $others ->
        [1] pole
       *[other] pola
    } najwyżej { $others }. Dla { $letter } zostawia to { $holds }.
walk-weighs = { $number } musi dostać { $needs } i { $touches } wszystkie pola { $groups }, które { $listed ->
        [1] kryją
       *[other] kryją razem
    } { $holds }.
walk-satisfied-by-groups = { $number } dostaje { $count ->
        [1] potrzebną minę
       *[other] wszystkie potrzebne miny
    } z pól { $groups }, więc { $found }.
walk-filled-beyond-groups = { $number } musi dostać { $mines } spoza pól { $groups }, a ma tam { $cells }. Zatem { $found }.
walk-groups-full = { $number } musi dostać jeszcze { $mines }, { $listed ->
        [1] a ma już tylko pola { $groups }
       *[other] a pola { $groups } więcej nie pomieszczą
    }. Zatem { $settled }.
walk-groups-full-by-total = trzeba jeszcze rozmieścić { $mines }, a pola { $groups } więcej nie pomieszczą. Zatem { $settled }.
walk-groups-capped = gdyby pola { $groups } kryły więcej min, { $number } miałaby ich za dużo. Zatem { $settled }.
walk-groups-capped-by-total = gdyby pola { $groups } kryły więcej min, plansza miałaby ich za dużo. Zatem { $settled }.
walk-settled = pola { $groups } kryją { $listed ->
        [1] dokładnie { $each }
       *[other] dokładnie po { $each } na grupę
    }
walk-all-settled = każda grupa kryje dokładnie { $each }
walk-suppose = załóżmy, że { $found }.
walk-suppose-too = załóżmy też, że { $found }.
walk-too-many = ale wtedy { $number } { $touches } { $mines }, czyli za dużo.
walk-too-many-in-groups = ale wtedy { $number } dostaje co najmniej { $mines }, czyli za dużo.
walk-too-few = ale wtedy { $number } musi dostać { $needs }, a ma do wyboru { $cells }.
walk-too-few-beyond-groups = ale wtedy { $number } musi dostać { $mines } spoza pól { $groups }, a ma tam { $cells }.
walk-refuted = nasze założenie jest więc błędne, czyli { $found }.
walk-refuted-within = ostatnie założenie jest więc błędne, czyli { $found }.
walk-likewise = z tego samego powodu { $found }.
walk-mines-left = { $left ->
        [0] wszystkie miny są już znalezione
        [one] do znalezienia zostaje { $left } mina
        [few] do znalezienia zostają { $left } miny
        [many] do znalezienia zostaje { $left } min
       *[other] do znalezienia zostaje { $left } min
    }.
walk-groups-hold = pola { $groups } kryją razem { $holds }.
walk-none-left = zatem { $found }.
walk-total-used-up = { $left ->
        [2] obie ostatnie miny leżą
        [one] ostatnia mina leży
        [few] wszystkie { $left } ostatnie miny leżą
        [many] wszystkie { $left } ostatnich min leży
       *[other] wszystkie { $left } ostatnich min leży
    } na polach { $groups }, więc { $found }.
walk-no-more-cells = pól jest dokładnie tyle samo, więc { $found }.
walk-total-fills = { $count ->
        [one] pozostała mina musi
        [few] pozostałe { $count } miny muszą
        [many] pozostałych { $count } min musi
       *[other] pozostałych { $count } min musi
    } leżeć poza polami { $groups }, a mamy tam { $cells }. Zatem { $found }.
walk-total-exceeded = ale wtedy plansza ma więcej min, niż powinna.
walk-total-exceeded-by-groups = ale wtedy na polach { $groups } jest więcej min, niż zostało.
walk-total-unmet = ale plansza ma do wyboru { $cells }, a to za mało.
walk-total-unmet-beyond-groups = ale wtedy trzeba umieścić { $mines } poza polami { $groups }, a plansza ma tam { $cells }.
walk-numbers-and-total = { $numbers } i suma min
walk-few-layouts = krótkiego dowodu nie ma. Ale { $clues } dopuszczają tylko { $layouts ->
        [one] { $layouts } układ
        [few] { $layouts } układy
        [many] { $layouts } układów
       *[other] { $layouts } układów
    } min.
walk-many-layouts = krótkiego dowodu nie ma. Trzeba sprawdzić każdy układ min, jaki dopuszczają { $clues }.
walk-layout = { $shown } układ nr { $ordinal }.
walk-layouts-agree = w każdym pasującym układzie { $found }.
pictured-number = ta { $digit }
pictured-numbers = zaznaczone liczby
pictured-covered-cells = { $count ->
        [one] { $figure } zakryte pole
        [few] { $figure } zakryte pola
       *[many] { $figure } zakrytych pól
    }
pictured-cells = { $count ->
        [one] { $figure } pole
        [few] { $figure } pola
       *[many] { $figure } pól
    }
pictured-new-group = { $letter } (łącznie { $figure })
pictured-layout = oto
pictured-are-safe = { $cells ->
       *[other] nie ma min
    }
pictured-are-mines = { $cells ->
        [1] jest mina
       *[other] są miny
    }
pictured-covered = na jej zakrytych polach { $are }
pictured-other = na jej pozostałych polach { $are }
pictured-dashed = w przerywanym obrysie { $are }
pictured-newly-dashed = w nowym przerywanym obrysie { $are }
pictured-newly-marked = tam, gdzie nowe oznaczenie, { $are }
pictured-ticked = tam, gdzie ptaszek, { $are }
pictured-crossed = tam, gdzie krzyżyk, { $are }
pictured-ticked-and-crossed = ptaszek to pole bezpieczne, a krzyżyk to mina
pictured-last-cells = { $cells ->
        [1] na tym polu jest mina
        [2] na obu są miny
       *[other] na wszystkich są miny
    }
pictured-all-others = wszystkie inne zakryte pola są bezpieczne
pictured-each = na każdym jest mina

## The analysis board

analysis-title = Analiza
analysis-size-title = Rozmiar, kształt i miny
analysis-ask = Czemu?
analysis-how-to-ask = Wybierz pole, aby poznać powód, albo kafelek, aby edytować.
analysis-how-to-edit = Każde wybrane pole dostaje ten kafelek. Kafelek ? pyta o powód.
analysis-proved = { $safe ->
        [one] { $safe } pole jest bezpieczne
        [few] { $safe } pola są bezpieczne
        [many] { $safe } pól jest bezpiecznych
       *[other] { $safe } pól jest bezpiecznych
    }{ $mines ->
        [0] {""}
        [one] , a { $mines } to mina
        [few] , a { $mines } to miny
        [many] , a { $mines } to miny
       *[other] , a { $mines } to miny
    }.
analysis-cleared = Wszystkie bezpieczne pola są odkryte.
analysis-not-proved = Dowód mają tylko pola z ptaszkiem lub krzyżykiem.
analysis-cannot-draw = Pozycja jest zbyt zawiła, by rozłożyć w niej miny, więc nie da się jej rozegrać.
button-size = Rozmiar...
misfit-too-great = Zaznaczona liczba ({ $place }) ma wokół za mało zakrytych pól.
misfit-conflict = { $numbers ->
        [one] Żaden układ min nie pasuje do zaznaczonej liczby
        [few] { $numbers } zaznaczone liczby nie mogą być naraz poprawne
        [many] { $numbers } zaznaczonych liczb nie może być naraz poprawnych
       *[other] { $numbers } zaznaczonych liczb nie może być naraz poprawnych
    } ({ $place }).
misfit-too-few-mines = Te liczby wymagają łącznie co najmniej { $least ->
        [one] { $least } miny
        [few] { $least } min
        [many] { $least } min
       *[other] { $least } min
    }. Czy suma min jest dobra?
misfit-too-many-mines = Ta plansza mieści łącznie najwyżej { $most ->
        [one] { $most } minę
        [few] { $most } miny
        [many] { $most } min
       *[other] { $most } min
    }. Czy suma min jest dobra?
misfit-total = Żaden układ nie pasuje naraz do tych liczb i tylu min. Czy suma min jest dobra?
total-title = Miny i krawędzie
total-mines = Suma min
total-how = Zostaw puste, jeśli nie wiesz. Większość gier liczy tylko pozostałe miny, więc dodaj flagi do ich licznika.
total-goes-on = Plansza może ciągnąć się za tymi krawędziami:
total-unknown = Suma min jest nieznana, więc szanse są szacunkowe.
total-cut = Plansza może ciągnąć się dalej ({ $edges }), więc liczby przy cięciu niczego nie dowodzą.
total-edges = { $first }, { $next }
total-offer = Czy ma łącznie { $mines ->
        [one] { $mines } minę
        [few] { $mines } miny
        [many] { $mines } min
       *[other] { $mines } min
    }?
total-known = Ma łącznie { $mines ->
        [one] { $mines } minę
        [few] { $mines } miny
        [many] { $mines } min
       *[other] { $mines } min
    }.
button-set-total = Miny...
button-yes = Tak
edge-left = lewo
edge-right = prawo
edge-top = góra
edge-bottom = dół

## Screenshots

picture-reading = Odczytywanie obrazu...
picture-title = Twój obraz
picture-size = Pola: { $columns } × { $rows }.
picture-doubts = { $cells ->
        [one] Jedno było słabo czytelne i ma ramkę
        [few] { $cells } były słabo czytelne i mają ramki
        [many] { $cells } było słabo czytelnych i ma ramki
       *[other] { $cells } było słabo czytelnych i ma ramki
    }.
picture-how-to-correct = Wybierz pole, aby je poprawić.
picture-which-tile = Wybierz kafelek dla pola w niebieskiej ramce.
picture-also-mended = Poprawiono też { $cells ->
        [one] jedno pole, które wyglądało
        [few] { $cells } pola, które wyglądały
        [many] { $cells } pól, które wyglądały
       *[other] { $cells } pól, które wyglądały
    } tak samo.
picture-still-doubts = Ten dowód opiera się na polach w ramkach, które mogą być źle odczytane.
picture-misfit = Coś się tu nie zgadza, więc porównaj z obrazem.
picture-cut-proves-nothing = W tej części żadne pole nie jest na pewno bezpieczne. Użyj obrazu całej planszy albo zaznacz w „Miny...”, że to całość.
picture-won = Ta gra jest skończona: wszystkie bezpieczne pola są odkryte.
picture-lost = Ta gra jest skończona, bo widać jej miny. Tutaj liczą się jako zakryte pola.
picture-too-large = Rozmiar obrazu w pikselach to { $width } × { $height }. Limit to { $millions } mln łącznie i { $side } na bok.
picture-damaged = Obraz jest uszkodzony lub ma format, którego nie da się tu odczytać.
picture-other-kind = To nie jest obraz PNG, JPEG ani WebP.
button-show-picture = Pokaż obraz
button-find-safe = Znajdź bezpieczne
button-mark-corners = Zła siatka? Zaznacz rogi
button-analyse-freely = Edytuj i zobacz szanse
button-read-board = Odczytaj
corners-title = Zaznacz planszę
corners-no-board = Na tym obrazie nie znaleziono planszy Sapera.
corners-failed = Między tymi rogami nie znaleziono siatki pól.
corners-how = Zaznacz dwa przeciwległe rogi siatki. Znaczniki można przeciągać.
corners-keys = Strzałki przesuwają znacznik, z Shiftem dokładniej. Spacja wybiera drugi, a Enter odczytuje planszę.
position-no-size = Brakuje wiersza z rozmiarem planszy, np. 30x16x99.
position-bad-line = Wiersz { $line } pozycji jest błędny. { $cause }
position-bad-cell = „{ $found }” nie oznacza pola. Pole to cyfra od 0 do 8, H (zakryte) lub F (flaga). Kształty z większą liczbą sąsiadów mają też 9 oraz od A do C dla 10–12.
position-bad-row = Ma { $found ->
        [one] { $found } pole
        [few] { $found } pola
        [many] { $found } pól
       *[other] { $found } pól
    }, a plansza ma { $expected ->
        [one] { $expected } kolumnę
        [few] { $expected } kolumny
        [many] { $expected } kolumn
       *[other] { $expected } kolumn
    }.
position-missing-rows = Pozycja ma tylko { $found } z { $expected ->
        [one] { $expected } wiersza
        [few] { $expected } wierszy
        [many] { $expected } wierszy
       *[other] { $expected } wierszy
    }.

## Lessons

training-title = Nauka
learn-title = Lekcje i zadania
learn-lessons = Lekcje
learn-puzzles = Zadania
learn-progress = Postępy
welcome-title = Pierwszy raz?
welcome-offer = Naucz się w minutę albo po prostu zacznij grać.
button-teach-me = Naucz mnie
button-start = Start
button-again = Od nowa
button-choose = Wybierz
button-practise = Ćwicz
button-show-me = Pokaż
button-show-again = Pokaż dowód ponownie
button-your-turn = Moja kolej
button-go-on = Dalej
button-next-puzzle = Dalej
button-next-lesson = Nowa lekcja
button-no-guessing = Graj bez zgadywania
button-must-guess = Muszę zgadywać
button-learn-pattern = Poznaj to w lekcji
how-by-left-button = kliknij
how-by-right-button = kliknij prawym przyciskiem
how-by-tapping = dotknij
how-by-holding = przytrzymaj palec i puść
how-by-key = przejdź tam i naciśnij { $key }
first-open-title = Odkryj pole
first-open = Niektóre pola kryją miny. Wygrywasz, odkrywając wszystkie pozostałe. Pole z ptaszkiem jest bezpieczne, więc śmiało { $how }.
first-flag-title = Oflaguj minę
first-flag = Liczba mówi, ile min jej dotyka. Ta { $number } dotyka tylko jednego zakrytego pola, więc to mina. Oflaguj to pole: { $how }.
first-read-title = Odczytaj liczbę
first-read = Ta { $number } ma już swoją minę, więc drugie pole, którego dotyka, jest bezpieczne. Odkryj to pole: { $how }.
first-chord-title = Odkryj kilka naraz
first-chord = Ta { $number } też ma swoją flagę. Teraz wszystkie jej pozostałe pola odkryjesz naraz, wybierając samą liczbę: { $how }.
first-slip = Ten krok wymaga innego ruchu, więc twój cofnięto.
first-slip-on-mine = Odkrycie tej miny oznaczałoby przegraną, więc ruch cofnięto.
first-win-title = Teraz wygraj
first-win = Tak samo odkryj resztę bezpiecznych pól. Licznik w lewym górnym rogu mówi, ile min nie ma jeszcze flagi.
first-lost = W prawdziwej grze to byłby koniec. Cofnij ruch i odczytaj liczby jeszcze raz.
first-won = Na zwykłej planszy czasem trzeba zgadywać. Ta gra ma też plansze, które zawsze da się ukończyć samą logiką.
lessons-done = Ukończono { $done } z { $lessons } lekcji.
lesson-numbered = { $place }. { $name }
lesson-next = Dalej: { $name }
lesson-finished = { $place }. { $name } ✓
lesson-done = Lekcja ukończona
lesson-first-game = Pierwsza gra
lesson-reduction = Odejmij flagi
lesson-fifty-fifty = Prawdziwe 50/50
lesson-safest-guess = Wybierz strzał
idea-first-game = Odkryj pola, odczytaj liczbę, oflaguj minę i wygraj.
idea-filled = Gdy liczba dotyka tylko tylu zakrytych pól, ilu min potrzebuje, wszystkie są minami.
idea-satisfied = Gdy liczba ma wszystkie swoje miny, każde inne pole wokół niej jest bezpieczne.
idea-one-one = Jeśli każde zakryte pole przy jednej jedynce dotyka też drugiej, mają wspólną minę. Pozostałe pola drugiej jedynki są bezpieczne.
idea-one-two = Z pól wspólnych z jedynką dwójka może dostać tylko jedną minę. Jeśli poza nimi ma tylko jedno pole, jest tam mina.
idea-reduction = Odejmij od liczby jej flagi: 3 z dwiema flagami działa jak 1. Wzory często kryją się za flagami.
idea-one-two-one = Przy prostej ścianie 1-2-1 ma miny naprzeciw obu jedynek. Pole naprzeciw dwójki jest bezpieczne.
idea-one-two-two-one = Przy prostej ścianie 1-2-2-1 ma miny naprzeciw obu dwójek. Pola naprzeciw jedynek są bezpieczne.
idea-corner = Wokół rogu 1-3-1 oznacza minę na polu narożnym, a 2-2-2 – że jest ono bezpieczne.
idea-group = Każda z dwóch liczb może wskazać część min trzeciej. Zsumuj te części i zobacz, co zostaje.
idea-chain = To, co jedna liczba mówi o kilku polach, można przekazać następnej, a potem kolejnej.
idea-cases = Załóż, że na polu jest mina, i sprawdź, co z tego wynika. Jeśli jakaś liczba się nie zgadza, pole jest bezpieczne.
idea-count = Pod koniec licznik też jest wskazówką. Jeśli liczby zużywają wszystkie pozostałe miny, inne pola są bezpieczne.
idea-fifty-fifty = Niektórych par pól nigdy nie da się rozróżnić. Od razu strzel w jedno z nich, bo czekanie nic nie da.
idea-safest-guess = Gdy żadne pole nie jest na pewno bezpieczne, jedne strzały i tak są dużo pewniejsze od innych.
example-pair = Liczby obok tych dwóch pól mówią, że mina jest dokładnie na jednym z nich.
example-one-way = Mina może leżeć tak i każda liczba będzie się zgadzać.
example-other-way = Równie dobrze może leżeć odwrotnie. Żadne pole, które da się odkryć, nie dotyka tylko jednego z tych dwóch.
example-take-it = Czekanie nic więc nie da. Strzelaj teraz: jeśli przeżyjesz, nowa liczba może pomóc gdzie indziej.
example-odds = Oto szanse. Liczba, która rozkłada jedną minę na wiele pól, jest pewniejsza niż ta, która mieści ją w dwóch.
example-safest = Pola w kółkach są najbezpieczniejsze. Zawsze porównuj pola przy liczbach z tymi, które żadnej nie dotykają.

## Puzzles

puzzle-title = Zadanie
puzzles-rated = Zadania rankingowe
puzzles-rated-why = Wzory każdego rodzaju, bliskie twojemu rankingowi { $rating }. Szczęśliwy strzał liczy się jako błąd.
puzzles-rated-at-first = Wzory każdego rodzaju, na początek łatwe. Szczęśliwy strzał liczy się jako błąd.
puzzles-one-pattern = Jeden wzór
puzzles-one-pattern-why = Zadania rankingowe oparte na tym samym pomyśle.
task-open-safe = Odkryj pole, które według liczb jest bezpieczne.
task-open-safe-if-any = Odkryj pole na pewno bezpieczne, jeśli takie jest.
task-flag-mine = Oflaguj pole, na którym musi być mina.
task-fifty-fifty = Dwóch pól nigdy nie da się tu rozróżnić. Odkryj jedno z nich.
task-safest-guess = Żadne pole nie jest na pewno bezpieczne. Odkryj jedno z najbezpieczniejszych.
answer-right = Dobrze
answer-wrong = Błąd
answer-proved = Liczby tego dowodzą.
answer-pattern = ({ $pattern })
answer-no-safe-cell = Żadne pole nie jest tu na pewno bezpieczne.
answer-good-guess = To był właściwy strzał.
answer-unlucky = To był właściwy strzał, choć tym razem trafił w minę.
answer-lucky = To było szczęście, bo mogła tam być mina.
answer-beside-the-point = To pole jest bezpieczne, ale tu masz znaleźć minę.
answer-mine = To była mina.
answer-unproved-flag = Liczby nie dowodzą, że jest tam mina.
answer-overlooked = Jest pole na pewno bezpieczne.
answer-not-the-pair = 50/50 to dwa pola w kółkach.
answer-not-the-safest = Pola w kółkach były bezpieczniejsze.
rating-yours = twój ranking
rating-change = { $change } · trudność { $puzzle }
rating-provisional = zadań do pierwszego rankingu
rating-unchanged = Z poradą zadanie nie liczy się do rankingu.
rush-title = Sprint
rush-why = Rozwiąż jak najwięcej zadań w trzy minuty. Są coraz trudniejsze, a trzeci błąd kończy sprint.
rush-record = Twój rekord: { $solved }.
rush-record-before = Twój dotychczasowy rekord: { $solved }.
rush-standing = rozwiązano · błędy: { $misses } z { $allowed }
rush-over = Koniec sprintu
rush-solved = { $solved ->
        [one] rozwiązane zadanie
        [few] rozwiązane zadania
        [many] rozwiązanych zadań
       *[other] rozwiązanych zadań
    }
rush-out-of-time = Czas minął.
rush-out-of-misses = To był trzeci błąd.
button-retry-misses = Popraw swoje błędy
mistakes-title = Twoje błędy
mistakes-why = Przegrane do uniknięcia, zbędne strzały i nierozwiązane zadania wracają, aż je opanujesz.
mistakes-none = Jeszcze żadnych nie masz.
mistakes-searching = Trwa przeglądanie twoich ostatnich gier.
mistakes-counts = Na teraz: { $due }. Na później: { $later }. Opanowane: { $mastered }.
mistakes-in-minutes = Następny za { $minutes } min.
mistakes-in-hours = Następny za { $hours ->
        [one] { $hours } godzinę
        [few] { $hours } godziny
        [many] { $hours } godzin
       *[other] { $hours } godzin
    }.
mistakes-full = Nowe nie dojdą, dopóki nie opanujesz części obecnych.
mistakes-left = { $due ->
        [0] Na razie to wszystko.
       *[other] Do powtórzenia: { $due }.
    }
mistake-from-puzzle = To zadanie wcześniej ci nie wyszło.
mistake-from-loss = Tutaj twoja gra skończyła się przegraną.
mistake-from-guess = W twojej grze z tą pozycją padł strzał.
mistake-from-marked-guess = W twojej grze padł strzał w zaznaczone pole.
button-dismiss = Odrzuć
ask-dismiss = Ten błąd nie wróci już jako zadanie.
progress-none = Rozwiąż kilka zadań, a zobaczysz tu swój ranking i wyniki dla każdego wzoru.
progress-provisional = Jest jeszcze tymczasowy.
progress-rating = Twój ranking to { $rating } po { $puzzles ->
        [one] { $puzzles } zadaniu
        [few] { $puzzles } zadaniach
        [many] { $puzzles } zadaniach
       *[other] { $puzzles } zadaniach
    }.
progress-weakest = To twój najsłabszy wzór.
progress-pattern = Wzór
progress-solved = Wynik
progress-time = Zwykły czas
progress-share = { $solved } z { $tries } ({ $percent }%)
progress-no-safe-cell = Brak pewnych pól
progress-how-rated = Ranking zadania szacuje się z jego dowodu, a nie z wyników innych graczy.
button-quiz = Znajdź lepsze ruchy
quiz-title = Znajdź lepszy ruch
quiz-guess = Następny ruch był zbędnym strzałem. Odkryj zamiast tego pole na pewno bezpieczne.
quiz-mine = Następny ruch odkrył minę, którą dało się znaleźć. Oflaguj ją albo odkryj pole na pewno bezpieczne.
quiz-other-mine = To też mina, ale nie ta, która wybuchła.
quiz-right = Dobrze, twój ruch ma dowód. Ruch z gry jest w niebieskiej ramce.
quiz-wrong = Na wybranym polu też mogła być mina. Ruch z gry jest w niebieskiej ramce.

## Statistics

figures-title = Statystyki
figures-values = Dane
figures-meanings = Znaczenie
figure-time = Czas
meaning-time = Od pierwszego kliknięcia do końca.
figure-bbbv = 3BV
meaning-bbbv = Ilu kliknięć wymaga plansza bez flag. Pierwsza liczba mówi, ile z nich wykonano.
figure-speed = 3BV/s
meaning-speed = Twoja szybkość: potrzebne kliknięcia na sekundę.
figure-clicks = Kliki
meaning-clicks = Lewe kliknięcia + prawe kliknięcia + akordy.
figure-ioe = IOE
meaning-ioe = Twoja wydajność: potrzebne kliknięcia na każde twoje kliknięcie.
figure-zini = ZiNi
figure-fewest = Minimum klików
figure-at-most = najwyżej { $clicks }
figure-cleared = Ukończono
figure-click-rate = Kliki na sekundę
button-watch-fewest = Obejrzyj minimum klików
meaning-zini = Szybkie oszacowanie minimum kliknięć, używane też w innych programach.
meaning-fewest = Najmniej kliknięć, jakie wystarczy na tę planszę, z flagami i akordami.
figure-effective = Skuteczne
meaning-effective = Twoje kliknięcia, które odkryły pole lub oflagowały minę.
figure-correctness = Poprawność
meaning-correctness = Jaka część twoich kliknięć była skuteczna.
figure-throughput = Przerób
meaning-throughput = Potrzebne kliknięcia na każde skuteczne.
figure-estimate = Prognoza
meaning-estimate = Czas całej planszy w tym tempie.
figure-rqp = RQP
meaning-rqp = Czas podzielony przez szybkość. Im mniej, tym lepiej.
figure-stnb = STNB
meaning-stnb = Wynik do porównywania gier z trzech poziomów rankingowych.
figure-openings = Obszary
meaning-openings = Obszary, które odkrywają się naraz.
figure-islands = Wyspy
meaning-islands = Grupy liczb, które nie dotykają takiego obszaru.
figure-path = Droga
meaning-path = Droga wskaźnika w pikselach, przy polach o szerokości 16.

## History and replays

history-title = Historia
button-back-to-game = ‹ Wróć
history-games = Gry
history-charts = Wykresy
history-records = Rekordy
history-played = Data
history-flags = Flagi
history-with-flags = Flagi
history-no-flags = Bez flag
history-named = { $name } { $value }
history-no-date = brak daty
history-assisted = z asystą
history-imported = Import
history-imported-from = Import: { $name }
history-won = Wygrano
history-games-won = Wygrane
history-won-here = Wygrano, bez importu
history-restarts = { $restarts ->
        [one] { $restarts } restart
        [few] { $restarts } restarty
        [many] { $restarts } restartów
       *[other] { $restarts } restartów
    }
history-scope = Te dane dotyczą gier: { $kind }.
history-legend = Złote wiersze to rekordy, a szare się nie liczą
history-meaning-bbbv = 3BV mówi, ilu kliknięć wymaga plansza bez flag
history-meaning-speed = 3BV/s to twoje potrzebne kliknięcia na sekundę
history-meaning-ioe = IOE to potrzebne kliknięcia podzielone przez wykonane
history-lost = Mina
history-lost-at = Mina na { $percent }%
history-wins-and-losses = Wygrane i przegrane
history-best-time = Najlepszy czas, { $level }
history-recent-mean = { $wins ->
        [1] Ostatnia wygrana
       *[other] Średnia { $wins } ostatnich wygranych
    }
history-won-of = { $wins } z { $games }
history-streak = Wygrane z rzędu
history-streak-now = { $now }, rekord { $best }
history-nothing-yet = Tu pojawią się twoje gry. Powtórki z innych programów zaimportujesz w Gra > Pliki.
history-no-charts = Wykresy pojawią się po dwóch grach na jednym poziomie. Trening się nie liczy.
record-heading = Rekord
record-value = Wynik
record-time = Czas
record-speed = Szybkość (3BV/s)
record-efficiency = Wydajność (IOE)
record-no-flags = Czas bez flag
record-for-bbbv = Czas przy 3BV { $bbbv }
record-none = Pierwsza wygrana ustanowi pierwsze rekordy. Gry treningowe się nie liczą.
history-level = Poziom
history-mode = Tryb
history-result = Wynik
history-order = Sortuj
history-any-level = Każdy poziom
history-any-mode = Każdy tryb
history-any-result = Każdy wynik
history-wins = Wygrane
history-losses = Przegrane
history-given-up = Porzucono
history-unknown = Dla nowszej wersji gry zachowano jeszcze { $count ->
        [one] { $count } wpis
        [few] { $count } wpisy
        [many] { $count } wpisów
       *[other] { $count } wpisów
    }.
history-empty = Żadna gra nie pasuje do tych filtrów.
history-count = { $games ->
        [one] { $games } gra
        [few] { $games } gry
        [many] { $games } gier
       *[other] { $games } gier
    }
chart-times = Czasy wygranych, { $level }
chart-spread = Wygrane według czasu
chart-mean = średnia z { $wins }
chart-record = rekord
chart-bar = { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
        [many] { $wins } wygranych
       *[other] { $wins } wygranych
    } od { $from } do { $to }
chart-win-rate = Odsetek wygranych, { $games ->
        [one] ostatnia gra
        [few] ostatnie { $games } gry
        [many] ostatnie { $games } gier
       *[other] ostatnie { $games } gier
    }
chart-speed = 3BV/s wygranych, { $level }
history-speed = Szybkość
history-time-went = Na co poszedł czas w { $games ->
        [1] ostatniej grze poza treningiem
       *[other] { $games } ostatnich grach
    }
history-no-hesitations = Żaden wzór nie zatrzymał cię na długo.
history-pattern-cost = Kosztował cię { $time } w { $count ->
        [1] jednym zawahaniu
       *[other] { $count } zawahaniach
    }.
button-run = Start
button-pause = Pauza
button-speed = Tempo
button-next-mark = Do znaku
button-from-here = Graj stąd
replay-title = Powtórka
replay-time = { $time } / { $total } s
replay-speed = { $speed }×
replay-by = Gra { $player }
replay-solution = To rozwiązanie wie, gdzie są miny, i stawia flagę tylko tam, gdzie oszczędza ona kliknięcia.
replay-needless = Zbędne strzały: { $count }
replay-forced = Wymuszone strzały: { $count }
replay-wrong-flags = Błędne flagi: { $count }
replay-hesitations = Ruchy po długim namyśle: { $count }
replay-wait = Ten ruch zajął ci { $time }.
replay-sight = Prowadził do niego wzór „{ $pattern }”.
button-practise-pattern = Ćwicz ten wzór
replay-no-marks = Bez strzałów i błędnych flag.
replay-reviewing = Szukanie strzałów i błędnych flag...
viewer-unproved-flag = Ta flaga stoi na bezpiecznym polu, a liczby tego pola nie rozstrzygały.

## Keys

keys-title = Klawisze
keys-board = Na planszy
keys-game = Gra
keys-coach = Trener
keys-view = Widok
keys-fixed = Zawsze te same
keys-choose = Wybierz klawisz, aby go zmienić.
keys-press = Naciśnij klawisz dla „{ $usage }”. Delete usuwa, Esc anuluje.
keys-reserved = Tego klawisza nie można użyć. Naciśnij inny lub Esc.
keys-taken = { $key } nie oznacza już „{ $usage }”.
keys-are-reset = Każdy klawisz ma swoje zwykłe znaczenie.
keys-menus = Menu
keys-menus-how = F10 lub Alt, potem strzałki lub litera.
keys-dialogs = Okna i karty
keys-dialogs-how = Tab, Enter i Esc; ← i → zmieniają strony okna.
keys-pan = Przesuwanie
keys-pan-how = Shift + kierunek, spacja + przeciąganie lub kółko.
keys-zoom = Skala
keys-zoom-how = Ctrl + kółko.
keys-region = Zaznaczanie
keys-region-how = Ctrl + przeciąganie zaznacza wiele pól do wspólnej akcji; na Macu z Cmd.
keys-replay = Powtórka
keys-replay-how = Spacja odtwarza, ← i → to krok, S to tempo, M to następny znak, a Enter przejmuje grę.
keys-proof = Dowody
keys-proof-how = Klawisz porady pokazuje następny krok, a Backspace poprzedni.
keys-analysis-how = 0–8 i Backspace wybierają kafelek i kładą go pod kursorem. Q wybiera kafelek pytający o powód.
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-space = Spacja
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
key-none = brak
waiting = ...
usage-up = W górę
usage-down = W dół
usage-left = W lewo
usage-right = W prawo
usage-region = Zaznacz wiele pól
usage-swap = Flaga zamiast odkrywania
usage-status = Podaj miny i czas
usage-keys = Ta lista klawiszy
usage-zoom-in = Powiększ
usage-zoom-out = Pomniejsz
usage-full-screen = Pełny ekran

## Skins

skin-refused = { $folder } nie jest skórką, więc motyw się nie zmienia. { $cause }
skin-missing = Brakuje tych kafelków: { $tiles }.
skin-not-a-picture = { $tile } nie jest całym obrazem PNG ani BMP.
skin-too-large = { $tile } ma bok dłuższy niż { $most ->
        [one] { $most } piksel
        [few] { $most } piksele
        [many] { $most } pikseli
       *[other] { $most } pikseli
    }.
skin-not-square = { $tile } ma { $width } × { $height } px, a kafelek musi być kwadratem.
skin-odd-size = Kafelek { $tile } ma bok { $side } px, a pozostałe { $usual }.
skin-not-kept = Skórka zostanie tylko do zamknięcia gry, bo nie można zapisać jej kopii: { $cause }.
skin-gone = Zapisana kopia twojej skórki zniknęła lub jest uszkodzona, więc włączono motyw Klasyczny. Wczytaj skórkę ponownie, aby ją odzyskać.

## For screen readers

speech-board = Plansza Sapera. Kolumny: { $columns }. Wiersze: { $rows }. Miny: { $mines }. F10 otwiera menu, a F1 pomoc.
speech-shape = Kształt: { $shape }.
speech-place = wiersz { $row }, kolumna { $column }
speech-cell = { $tile }, { $place }.
speech-above = Powyżej: { $cells }.
speech-left = Z lewej: { $cells }.
speech-right = Z prawej: { $cells }.
speech-below = Poniżej: { $cells }.
tile-empty = puste
tile-covered = zakryte
tile-flag = flaga
tile-question = znak zapytania
tile-mine = mina
tile-exploded = zdetonowana mina
tile-wrong-flag = błędna flaga
tile-proved-safe = na pewno bezpieczne
tile-proved-mine = na pewno mina
tile-risk = ryzyko { $percent }%
tile-estimate = ryzyko około { $percent }%
speech-opened-one = Odkryto: { $tile }.
speech-opened = Odkryto { $cells ->
        [one] { $cells } pole
        [few] { $cells } pola
        [many] { $cells } pól
       *[other] { $cells } pól
    }.
speech-flagged = Oflagowano. Pozostałe miny: { $left }.
speech-questioned = Znak zapytania. Pozostałe miny: { $left }.
speech-unmarked = Usunięto oznaczenie. Pozostałe miny: { $left }.
speech-undone = Cofnięto. Pozostałe miny: { $left }.
speech-nothing = Nic się nie zmieniło.
speech-resumed = Wznowiono
speech-status = Pozostałe miny: { $left }. Sekundy: { $seconds }.
speech-status-unknown = Liczba pozostałych min jest nieznana.
speech-number-at = { $digit } ({ $place })
lit-numbers = Zaznaczone liczby: { $places }.
lit-outline = Obrysowane: { $places }.
lit-group = Grupa { $letter }: { $places }.
lit-supposed-mines = Przerywany obrys, jako mina: { $places }.
lit-supposed-safe = Przerywany obrys, jako bezpieczne: { $places }.
lit-played = Odkryte potem: { $places }.
lit-impossible = Nie zgadzają się: { $places }.
lit-satisfied = Gotowe liczby: { $places }.
lit-doubtful = Słabo czytelne: { $places }.
lit-safe = Z ptaszkiem: { $places }.
lit-mines = Z krzyżykiem: { $places }.
lit-guess = W kółku: { $places }.
lit-wrong-flags = Błędne flagi: { $places }.
speech-region = Zaznaczone pola: { $columns } na { $rows }
speech-ticked = zaznaczone
speech-on = włączone
speech-off = wyłączone
speech-list = otwiera listę
speech-question = Enter oznacza „{ $answer }”, a Escape anuluje.
speech-step-back = Krok wstecz
speech-step-forward = Krok naprzód
speech-smaller = Mniej
speech-larger = Więcej
speech-unavailable = niedostępne
speech-submenu = podmenu
speech-previous-page = Poprzednia strona
speech-next-page = Następna strona
