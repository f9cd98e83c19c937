# This text is model-written. CONTRIBUTING.md says how to correct it.

title = Minesweeper
title-practice = Minesweeper (Übung)
title-no-guess = Minesweeper (ohne Raten)
title-fair = Minesweeper (fair)
title-strict = Minesweeper (streng)
title-daily = Minesweeper (Tagesbrett)
title-replay = Minesweeper (Replay)
title-analysis = Minesweeper (Analyse)
title-training = Minesweeper (Training)
title-campaign = Minesweeper (Kampagne)
title-room = Minesweeper (mit Freunden)
title-not-saving = Minesweeper (speichert nicht)
seconds = { $seconds } s
milliseconds = { $time } ms
pixels = { $length } px
verbatim = { $text }
decimal = { $whole },{ $decimals }
date = { $day }.{ $month }.{ $year }
date-and-time = { $date } { $hour }:{ $minute }
between-sentences = {" "}
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
between-items = ,{" "}

## Menus

menu-game = &Spiel
menu-options = &Optionen
menu-coach = &Coach
menu-help = &Hilfe
switch-open = Öffnen
switch-flag = Flagge
item-new = &Neu
item-beginner = &Anfänger
item-intermediate = &Fortgeschrittene
item-expert = &Profis
item-choose-game = Spiel &wählen...
item-today = &Heute...
item-friends = Mit F&reunden spielen...
item-share = &Teilen
item-files = &Dateien
item-open = &Replay, Brett oder Bild öffnen...
item-import = Replays &importieren...
item-save-game = Dieses Spiel &speichern...
item-export-history = Verlauf als &CSV exportieren...
item-back-up = &Alles sichern...
item-restore = Sicherung &wiederherstellen...
item-history = &Verlauf und Rekorde...
web-item-home-screen = Rekorde auf dem &Gerät behalten...
item-unfinished = &Offene Spiele...
item-watch-this-game = &Rückblick auf das Spiel
item-copy-link = Brett als &Link kopieren
item-copy-code = Brett als &Code kopieren
item-copy-pttacg = Brett als &PTTACG-Link kopieren
item-challenge = &Freund herausfordern
item-copy-position = Stellung als &Text kopieren
item-paste = Brett oder Bild &einfügen
item-hint = &Tipp
item-odds = &Minenrisiko
item-ask-cell = Nach einem &Feld fragen
item-draft = &Entwurf
item-autoplay = Dem &Solver zusehen
item-explaining = Mit &Erklärungen
item-slow = &Langsam
item-fast = &Schnell
item-fastest = &Am schnellsten
item-stop = S&topp
item-undo = &Zug zurücknehmen
item-retry = Brett &wiederholen
item-unlock-aids = &Hilfen entsperren
item-learn = &Lektionen und Rätsel...
item-analysis = &Analysebrett
item-analyse-this = &Diese Stellung
item-analyse-empty = &Leeres Brett
item-analyse-last = &Zuletzt analysierte Stellung
item-analyse-pasted = Stellung oder Bild &einfügen
item-analyse-file = .mine-D&atei öffnen...
item-analyse-total = &Minen und Ränder...
item-read-picture = S&creenshot einlesen...
item-pause = Pa&use
item-best-times = &Bestzeiten...
item-statistics = &Statistik...
item-exit = B&eenden
item-settings = &Einstellungen...
item-flag-mode = &Aufdecken und Flagge tauschen
item-keys = &Tasten...
item-zoom-in = Ver&größern
item-zoom-out = Ver&kleinern
item-fit = &Brett einpassen
item-full-screen = &Vollbild
item-region-chord = Um Zahlen mit allen Flaggen &aufdecken
item-region-flag = &Flaggen auf bewiesene Minen setzen
item-region-clear = &Markierungen entfernen
item-how-to-play = &Spielanleitung
item-about = Über &Minesweeper

## Cards

status-not-saving = Speichert nicht
pause-title = Pause
pause-click-or-press = Klicke aufs Brett oder drücke { $key }, um weiterzuspielen.
pause-tap = Tippe aufs Brett, um weiterzuspielen.
button-resume = Fortsetzen
result-won = Gewonnen
result-record = Neuer Rekord
result-lost = Mine getroffen
result-faster = { $time } schneller
result-slower = +{ $time }
result-tie = gleichauf
result-cleared = { $percent } % geräumt
result-saved = Gespeichert
result-best = Deine Bestzeit: { $time }
result-streak = { $wins ->
    [one] 1 Sieg
   *[other] { $wins } Siege
} in Folge
result-practice = Übung: kein Rekord
result-paused = Dieses Spiel wurde pausiert und gilt deshalb nicht als Rekord.
result-streak-ended = Damit endet eine Serie von { $wins ->
    [one] einem Sieg
   *[other] { $wins } Siegen
}.
result-counting-guesses = Deine Ratezüge werden gezählt...
result-no-guesses = Du hast nie geraten.
result-lost-without-guess = Vor diesem Zug hast du nie geraten.
result-guesses = Du hast { $guesses ->
    [one] einmal geraten. Die Chance, das
   *[other] { $guesses }-mal geraten. Die Chance, das alles
} zu überleben: { $chance }.
result-guesses-ruled = Du hast { $guesses ->
    [one] einmal geraten. Die Chance, das
   *[other] { $guesses }-mal geraten. Die Chance, das alles
} im Modus Klassisch zu überleben: { $chance }.
result-slim-chance = unter 0,1 %
result-unjudged = Das Brett war zu verwickelt, um { $moves } deiner Züge zu beurteilen.
result-strict = Im Modus Streng trifft unnötiges Raten immer eine Mine.
result-difficulty = Schwierigkeit: { $grade }{ $steps ->
    [0] {"."}
    [one] , mit einem schweren Schritt, der mehr als zwei Zahlen braucht.
   *[other] , mit { $steps } schweren Schritten, die mehr als zwei Zahlen brauchen.
}
result-best-speed = Das ist dein bestes Tempo: { $figure } 3BV/s.
result-best-efficiency = Das ist deine beste Effizienz: ein IOE von { $figure }.
result-best-no-flags = Das ist deine Bestzeit ohne Flaggen.
result-best-for-bbbv = Das ist deine Bestzeit auf einem Brett mit 3BV { $bbbv }.
button-challenge = Freund herausfordern
challenge-title = Herausforderung
challenge-friend = Dein Freund
challenge-start = { $name } hat dieses Brett in { $time } geräumt.
challenge-how = Beginne beim Häkchen und sei schneller als der andere Balken.
challenge-won = Du warst schneller
challenge-tied = Gleichstand
challenge-lost = Dein Freund war schneller
challenge-helped = Mit Hilfe geräumt
challenge-invitation = Kopiere die ganze Nachricht, öffne Minesweeper und wähle Spiel > Teilen > Einfügen. Schlägst du meine Zeit
challenge-link-copied = Der Link ist kopiert. Schick ihn einem Freund, der dann auf diesem Brett gegen dich antreten kann.
challenge-code-copied = Der Code ist kopiert. Schick ihn einem Freund, der ihn ins Spiel einfügt und gegen dich antritt.
live-title = Dieses Spiel
pace-you = Du
pace-best = Bestzeit
pace-to-beat = { $time } zu schlagen
pace-level = Gleichauf
pace-ahead = { $time } voraus
pace-behind = { $time } zurück
button-new-game = Neues Spiel
button-review = Rückblick
button-details = Details
button-all-figures = Alle Werte
button-practise-mistake = Deinen Fehler üben
daily-title = Tagesbrett
daily-first-try = Am { $date } (UTC) bekommen alle dieses Brett, und nur die Zeit deines ersten Versuchs zählt.
daily-again = Du hast das Brett vom { $date } schon versucht, also ist dies Übung. Räumst du es, hält deine Serie trotzdem.
daily-past = Das war das Brett vom { $date }. Du spielst es verspätet, also zählt es nicht für deine Serie.
daily-cleared = Tagesbrett geräumt
daily-late = verspätet
daily-was-late = Verspätet gespielt
daily-practice = Übung
daily-streak = { $days ->
    [one] 1 Tag in Folge
   *[other] { $days } Tage in Folge
}
daily-share-title = Minesweeper, Tagesbrett vom { $date }
button-copy-result = Ergebnis kopieren
toast-result-copied = Dein Ergebnis ist kopiert. Es verrät nichts.
known-title = Bekanntes Brett
known-start = Dieses Brett wurde geteilt oder schon gespielt. Beginne wie damals beim Häkchen.
known-no-start = Die Minen liegen schon, also kann bereits der erste Klick eine treffen.
known-mines-may-move = Die Minen liegen schon, werden in diesem Modus aber verschoben, wenn ein Ratezug es verlangt.
known-practice = Dieses Spiel ist Übung und bringt keinen Rekord.
ask-practice-title = Ohne Rekord weiterspielen?
ask-practice = Ein Spiel mit Hilfen wie Tipp, Risiko oder Zurück bringt keinen Rekord. Dein nächstes Spiel zählt wieder. Diese Frage kommt nur einmal.
ask-analyse-in-game = Während eines Spiels zählt eine Analyse als Hilfe, dieses Spiel brächte also keinen Rekord.
ask-try-title = Heutigen Versuch verbrauchen?
ask-spend-try = Beim Tagesbrett zählt nur die Zeit deines ersten Versuchs. Er würde damit zur Übung, und kein späterer kann ihn ersetzen.
ask-end-try = Beim Tagesbrett zählt nur die Zeit deines ersten Versuchs. Ein neues Spiel würde ihn beenden, und kein späterer kann ihn ersetzen.
ask-give-up-title = Dein Spiel aufgeben?
ask-end-waiting = Dein eigenes Spiel wartet noch und würde damit enden.
ask-end-for-import = Wenn du dieses Brett spielst, endet dein laufendes Spiel.
ask-end-for-retry = Wenn du dieses Brett neu beginnst, endet dein laufendes Spiel.
ask-end-long = Du spielst dieses Spiel schon lange, und ein neues würde es beenden.
button-give-up = Aufgeben

## Today

today-title = Heute
today-days = { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
}
today-in-a-row = in Folge.
today-best-run = Deine längste Serie: { $days }.
today-untried = Es hat die Stufe Fortgeschrittene und geht ohne Raten. Nur die Zeit deines ersten Versuchs zählt.
today-unfinished = Dein erster Versuch ist noch nicht zu Ende.
today-tried = Dein erster Versuch ist vorbei. Räumst du das Brett heute noch, zählt es trotzdem für deine Serie.
today-cleared = Du hast es in { $time } geräumt.
today-next-in-minutes = Das nächste Brett kommt in { $minutes } Min.
today-next-in-hours = Das nächste Brett kommt in { $hours ->
    [one] 1 Stunde
   *[other] { $hours } Stunden
}.
today-calendar = Kalender
today-calendar-legend = Ein gefüllter Tag ist ein Sieg, mit Stern beim ersten Versuch ohne Hilfe. Eine Uhr ist ein verspäteter Sieg, ein Punkt ein noch nicht geräumtes Brett.
today-mistakes-due = { $due ->
    [0] Keiner ist fällig
    [one] 1 ist fällig
   *[other] { $due } sind fällig
}
today-mistakes-why = Deine vermeidbaren Niederlagen kehren als Rätsel zurück.
today-played = Heute gespielt
today-no-games = Noch keine Spiele
today-practice = { $games ->
    [one] 1 Übungsspiel
   *[other] { $games } Übungsspiele
}
today-wins = { $wins } von { $games } gewonnen
today-best = Bestzeit, { $level }: { $time }
speed-figure = { $speed } 3BV/s
button-history = Verlauf
button-try-again = Neuer Versuch
date-day = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
date-month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
date-weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
speech-previous-month = Voriger Monat
speech-next-month = Nächster Monat
speech-begun = begonnen
speech-cleared = geräumt
speech-cleared-late = verspätet geräumt
speech-starred = mit Stern geräumt

## Servers

server-ask-address = Seine Adresse, etwa https://club.example. Leer heißt: kein Server.
server-bad-address = Das ist keine Serveradresse. So sieht eine aus: https://club.example oder http://192.168.1.5:8080.
server-nameless = Spieler { $number }
server-unreachable = Der Server { $host } antwortet nicht.
server-not-understood = Unter { $host } antwortet etwas, das kein Minesweeper-Server ist.
refused-update-game = Dieses Spiel ist älter als der Server { $host }. Aktualisiere das Spiel oder lade seine Seite neu.
refused-update-server = Der Server { $host } ist älter als dieses Spiel. Bitte den Betreiber, ihn zu aktualisieren.
refused-too-much = Aus deinem Netzwerk kamen zu viele Anfragen an den Server. Versuch es in einer Minute wieder.
refused-too-slow = Die Verbindung zum Server ist zu langsam.
refused-server-full = Der Server ist voll. Versuch es später wieder.
refused-storage = Der Server kann gerade nichts speichern. Vielleicht ist seine Festplatte voll.
refused-name = Der Server erlaubt deinen Namen nicht. Du kannst ihn in den Einstellungen ändern.
refused-unknown-player = Der Server kennt dich oder deinen Versuch nicht mehr. Beim nächsten Versuch giltst du als neuer Spieler.
refused-no-room = Diesen Raum gibt es nicht mehr, oder sein Code ist falsch.
refused-room-full = Im Raum ist kein Platz frei.
refused-removed = Der Gastgeber hat dich aus dem Raum entfernt.
refused-seat-taken = Du hast diesen Raum in einem anderen Fenster oder Tab betreten. Jedes Gerät hat nur einen Platz.
refused-too-late = Der Raum hat sich inzwischen geändert, deshalb geht das nicht mehr.
refused-board = Ein Raum braucht ein Brett mit mindestens einer Mine und höchstens { $cells } Feldern.
refused-no-board = In dieser Größe wurde kein Brett gefunden, das ohne Raten geht. Versuch eine andere Minenzahl.
refused-time = Deine Uhr und die des Servers weichen voneinander ab.
refused-too-many-moves = Ein Spiel auf einem Server darf höchstens { $moves } Züge haben.
refused-second-try = Für diesen Tag wurde schon ein anderer Versuch von dir eingereicht.
refused-not-found = Das hat der Server nicht mehr.
refused-other = Der Server hat abgelehnt, was das Spiel gesendet hat. Vielleicht braucht einer von beiden ein Update.

## Rooms

room-friends-title = Mit Freunden spielen
room-no-server = Rennen und gemeinsame Bretter brauchen einen Server. Füge die Einladung eines Freundes ein, oder starte den mitgelieferten minesweeper-server und gib seine Adresse ein.
room-ask-invitation = Eine Einladung, ein Raumcode oder eine Serveradresse
room-not-an-invitation = Das ist keine Einladung. Eine Einladung ist ein Link oder ein Raumcode wie K7QD-2M.
room-code-needs-server = Ein Code sagt nicht, auf welchem Server der Raum liegt. Frag nach dem ganzen Link.
room-join-title = Diesem Raum beitreten?
room-join-host = Das Spiel verbindet sich mit { $host } und sendet deinen Namen und deine Züge dorthin.
room-join-leaves = Du verlässt dabei deinen jetzigen Raum.
room-keep-server = Diesen Server weiter nutzen
room-connecting = Verbinde mit { $host }...
room-reconnecting = Verbinde neu...
room-moves-count = Spiel weiter. Deine Züge werden gesendet, sobald die Verbindung wieder steht.
room-is-left = Du bist nicht mehr im Raum.
room-title = Raum
room-name = Raum { $code }
room-invite-how = Schick diesen Link deinen Freunden. Sie brauchen kein Konto und müssen nichts installieren.
room-only-local = Dieser Link geht nur auf diesem Computer. Um andere einzuladen, rufe den Server über die Netzwerkadresse dieses Computers auf.
room-game = Spiel
room-board = Brett
room-match = Match
room-first-to = { $wins ->
    [one] Eine Runde
   *[other] Bis { $wins } Siege
}
room-race-rules = Alle bekommen dasselbe Brett, das ohne Raten geht. Wer am schnellsten ist, gewinnt die Runde. Wer eine Mine trifft, ist raus.
room-together-rules = Ihr räumt zusammen ein Brett, das ohne Raten geht. Eine Mine beendet das Spiel für alle.
room-host-chooses = Der Gastgeber wählt das Spiel.
room-players = Spieler
room-host = Gastgeber
room-watches = Schaut zu
room-away = Abwesend
room-is-ready = Bereit
room-wins = { $wins ->
    [one] 1 Sieg
   *[other] { $wins } Siege
}
room-needs-two = Eine Runde braucht zwei Spieler.
room-waits-for-ready = Die Runde beginnt, wenn alle bereit sind.
room-ask-remove = { $name } aus dem Raum entfernen? Eine Rückkehr ist nicht möglich.
room-ask-end-round = Die Runde für alle beenden? Gewinnen kann dann nur, wer schon fertig ist.
room-ask-new-match = Damit beginnt ein neues Match, und alle Siege fallen auf 0 zurück.
room-came = { $name } ist beigetreten.
room-went = { $name } ist gegangen.
room-you-host = Du bist jetzt Gastgeber.
room-game-changed = Der Gastgeber hat das Spiel geändert.
room-finished = { $name } hat es in { $time } geschafft.
room-round = Runde { $number }
room-starts-in = Start in { $seconds }...
room-out-at = raus bei { $share }
room-cells = { $cells ->
    [one] 1 Feld
   *[other] { $cells } Felder
}
room-place = Du bist auf Platz { $place }
room-you-are-out = Du bist raus
room-idle-warning = Die anderen warten. Mach bald einen Zug, sonst bist du raus.
room-out-for-idling = Raus nach zwei Minuten ohne Zug
room-you-finished = Du bist fertig
room-time-pending = Deine Zeit läuft, bis der Server deine Züge hat.
room-servers-clock = laut Server
room-cleared-together = Gemeinsam geräumt
room-hit-mine = { $name } hat eine Mine getroffen
room-round-ended = Der Gastgeber hat die Runde beendet
room-you-win-round = Du gewinnst die Runde.
room-wins-round = { $name } gewinnt die Runde.
room-you-win-match = Du gewinnst das Match!
room-wins-match = { $name } gewinnt das Match!
room-others-play = Die anderen spielen noch. Wähle ein Brett, um zuzuschauen.
room-whose-board = Das ist das Brett von { $name }.
room-waits-for = Warten auf { $names }.
room-ready-players = Bereit für die nächste Runde: { $names }.
room-you-watch = Du schaust in dieser Runde zu.
room-round-goes-on = Eine Runde läuft gerade.
room-still-in = Du bist noch in diesem Raum. Die nächste Runde holt dich dorthin zurück.
room-was-in = Du warst in diesem Raum auf { $host }, als das Spiel geschlossen wurde.
ask-give-up-round = Du wärst in dieser Runde raus.
toast-invitation-copied = Die Einladung ist kopiert.
button-paste-invitation = Einfügen
button-type-it = Eingeben...
button-join = Beitreten
button-join-other = Anderer Raum...
button-copy-invitation = Einladung kopieren
button-leave-room = Raum verlassen
button-back-to-room = Zurück
button-room = Raum
button-ready = Bereit
button-rematch = Revanche
button-your-name = Dein Name...
button-only-watch = Zuschauen
button-start-now = Starten
button-end-round = Runde beenden
button-give-up-round = Aufgeben
button-remove = Entfernen
button-with-dialog = { $label }...

## The daily ranking

ranking-title = Tagesrangliste
ranking-today = Heutige Rangliste
ranking-untried = Für die Rangliste hast du einen Versuch, ohne Hilfen und Pause. Die Uhr läuft, sobald du „Spielen“ wählst.
ranking-running = Dein Versuch für die Rangliste hat begonnen, und die Uhr läuft.
ranking-asking = Das Brett wird vom Server geholt...
ranking-offline = Du kannst stattdessen das Offline-Tagesbrett spielen. Es hält deine Serie, kommt aber in keine Rangliste.
ranking-empty = Niemand hat das Brett dieses Tages geräumt.
ranking-your-name = Du spielst als { $name }.
ranking-try-first = Die Replays kannst du nach deinem eigenen Versuch ansehen.
ranking-place-of = Du bist auf Platz { $place } von { $total }.
ranking-wins = { $wins ->
    [one] 1 Spieler hat es geräumt
   *[other] { $wins } Spieler haben es geräumt
}
ranking-sending = Dein Versuch wird an { $host } gesendet...
ranking-kept = Dein Versuch ist gespeichert und wird so bald wie möglich gesendet.
ranking-counted = Du stehst mit { $time } in der Rangliste.
ranking-place = Du bist heute mit { $time } auf Platz { $place }.
ranking-try-over = Das war dein Versuch für die Rangliste. Die Replays der anderen findest du unter „Heute“.
ranking-not-counted = Dein Versuch steht nicht in der Rangliste.
ranking-column-place = Platz
ranking-column-name = Name
button-whole-ranking = Alle zeigen
button-play-offline = Offline spielen
button-watch = Ansehen
speech-previous-day = Voriger Tag
speech-next-day = Nächster Tag

## The campaign

campaign-title = Kampagne
campaign-stage = { $number }. { $chapter }
campaign-place = Brett { $number } von { $boards }
campaign-stars = { $stars ->
    [one] 1 Stern
   *[other] { $stars } Sterne
}
campaign-standing = Du hast { $cleared } von { $boards } Brettern geräumt.
campaign-star-why = Ohne Patzer und ohne Tipp gibt es einen Stern.
campaign-open-ahead = Die nächsten drei Bretter sind immer offen.
campaign-rules = Hier geht jedes Brett ohne Raten. Rätst du doch, wird der Zug zurückgenommen.
campaign-slip = Das war ein Patzer
campaign-taken-back = Der Zug ist zurückgenommen, also spiel weiter.
campaign-cleared = Brett { $number } geräumt
campaign-star-earned = Kein Patzer und kein Tipp: Das gibt einen Stern.
campaign-with-hint = Du hattest Hilfe. Räume es allein, dann gibt es einen Stern.
campaign-with-slips = Du hattest { $slips ->
    [one] einen Patzer
   *[other] { $slips } Patzer
}. Einen Stern gibt es ohne Patzer und Tipp.
campaign-next-chapter = Ein neues Kapitel beginnt: { $chapter }.
campaign-finished = Du hast alle Bretter geräumt.
button-all-boards = Alle Bretter
button-start-again = Von vorn
button-next-board = Nächstes Brett
chapter-one-number = Eine Zahl
chapter-one-number-idea = Eine Zahl zählt die Minen ringsum. Berührt sie nur so viele verdeckte Felder, sind das Minen. Hat sie ihre Minen, ist der Rest sicher.
chapter-one-one-idea = Zwei Zahlen können gleich viele Minen brauchen, etwa zwei Einsen. Berühren alle verdeckten Felder der einen auch die andere, sind deren weitere Felder sicher.
chapter-one-two-idea = Eine Zahl kann eine Mine mehr brauchen als ihre Nachbarin, etwa eine 2 neben einer 1. Hat sie nur ein Feld, das der Nachbarin fehlt, ist das eine Mine.
chapter-walls = An der Wand
chapter-walls-idea = An einer geraden Wand liegen die Minen bei 1-2-1 vor den Einsen und bei 1-2-2-1 vor den Zweien. Zieh zuerst von jeder Zahl die Flaggen ab.
chapter-chains = Lange Ketten
chapter-supposing-idea = Nimm an, ein Feld sei eine Mine, und verfolge, was daraus folgt. Geht eine Zahl nicht auf, ist das Feld sicher. Der Entwurf führt für dich Buch.
chapter-summit = Der Gipfel
chapter-summit-idea = Diese Bretter verlangen alles, was du kannst: Gruppen, Ketten, den Zähler und Annahmen. Lass dir Zeit. Es gibt immer ein sicheres Feld.

## Drafts and questions

draft-title = Entwurf
draft-how = Ein Klick nimmt ein Feld als sicher an, ein Rechtsklick als Mine. Nichts wird aufgedeckt.
draft-how-by-touch = Tippen nimmt ein Feld als sicher an, Halten als Mine. Nichts wird aufgedeckt.
draft-fits = Bisher widerspricht keine Zahl. Das beweist den Entwurf aber nicht.
draft-broken = { $numbers ->
    [one] Eine Zahl geht nicht auf, also ist der Entwurf oder eine Flagge falsch.
   *[other] { $numbers } Zahlen gehen nicht auf, also ist der Entwurf oder eine Flagge falsch.
}
draft-too-many-mines = Das sind mehr Minen, als der Zähler übrig hat.
draft-too-few-mines = So bleiben zu wenige Felder für die Minen.
button-clear = Leeren
ask-cell-title = Nach einem Feld fragen
ask-cell-choose = Wähle ein verdecktes Feld.
ask-cell-safe = Dieses Feld ist sicher.
ask-cell-mine = Dieses Feld ist eine Mine.
ask-cell-unsettled = Dieses Feld ist noch nicht zu klären. Sein Risiko beträgt { $risk }.
ask-cell-too-hard = Kein Beweis gefunden: Die Stellung ist zu verwickelt, um sie ganz zu berechnen. Das Risiko beträgt etwa { $risk }.
ask-cell-goes-on = Wähle ein anderes Feld, oder schließe diese Karte zum Weiterspielen.

## Settings

settings-title = Einstellungen
settings-play = Spiel
settings-assists = Assistenz
settings-speed = Tempo
settings-look = Optik
settings-controls = Steuerung
settings-sound-and-language = Ton und Sprache
setting-opens-area = Erster Klick öffnet eine Fläche
setting-opens-area-why = Ist das aus, ist der erste Klick sicher, zeigt aber vielleicht nur eine Zahl.
setting-question-marks = Fragezeichen
setting-question-marks-why = Markierst du ein Feld ein zweites Mal, wird aus der Flagge ein Fragezeichen.
setting-loose-chords = Überzählige Flaggen erlauben
setting-loose-chords-why = Eine Zahl deckt ihre Nachbarn auch auf, wenn sie mehr Flaggen als Minen hat.
setting-small-beginner = Anfänger mit 8 × 8
setting-small-beginner-why = Anfänger hat die Größe der Weltranglisten statt 9 × 9.
setting-ranked = Ranglistenregeln
setting-ranked-why = Anfänger hat 8 × 8 Felder, der erste Klick deckt vielleicht nur eines auf, und um eine Zahl deckst du nur mit beiden Maustasten auf. Das Einschalten sperrt auch die Hilfen.
setting-dim-assist = Fertige Zahlen abblenden
setting-dim-assist-why = Eine Zahl wird grau, wenn bei ihr nichts mehr aufzudecken oder zu markieren ist. Rekorde zählen wie sonst.
setting-flag-assist = Flaggen per Klick auf eine Zahl
setting-flag-assist-why = Müssen alle ihre verdeckten Nachbarn Minen sein, bekommen sie Flaggen. Solche Spiele haben eigene Bestzeiten.
setting-chord-assist = Um Zahlen weiter aufdecken
setting-chord-assist-why = Das Aufdecken läuft bei jeder neuen Zahl weiter, die ihre Flaggen hat. Mit einer falschen Flagge verlierst du trotzdem. Solche Spiele haben eigene Bestzeiten.
setting-lock-aids = Hilfen und Assistenz sperren
setting-lock-aids-why = Tipp, Risiko, Zurück und die Assistenz oben tun nichts, damit keine falsche Taste ein Spiel verdirbt.
setting-live-figures = Live-Werte
setting-live-figures-why = Eine Karte zeigt beim Spielen deine Klicks und im Replay die bisherige Statistik.
setting-pace-bar = Tempobalken
setting-pace-bar-why = Eine Karte zeigt, ob du vor deiner Bestzeit auf dieser Stufe liegst.
setting-record-folder = Replay jedes Rekords speichern
setting-record-folder-why = Brichst du einen Rekord, wird sein Replay als Datei gespeichert, die andere Programme abspielen können.
setting-record-folder-is = Die Replays landen in { $folder }
name-missing = ohne Namen
setting-explain-losses = Jede Niederlage erklären
setting-explain-losses-why = Der Coach sagt, ob die Mine zu erkennen war.
setting-name = Dein Name
setting-name-why = Er steht in deinen Replays, Herausforderungen und im exportierten Verlauf. Auf einem Server sehen ihn andere.
setting-server = Server
setting-server-why = Er bietet Räume zum Spielen mit Freunden und ein Tagesbrett mit Rangliste.
button-enter-name = Eingeben...
setting-theme = Design
setting-theme-why = „System“ ist hell oder dunkel, so wie dein Gerät.
theme-classic = Klassisch
theme-light = Hell
theme-dark = Dunkel
theme-system = System
theme-contrast = Kontrast
theme-skin = Dein Skin
setting-cell-size = Feldgröße
setting-cell-size-why = „Automatisch“ passt das Brett ins Fenster ein. Ein zu großes Brett lässt sich scrollen.
cell-size-automatic = Automatisch
button-smaller = −
button-larger = +
setting-tool-strip = Werkzeugleiste
setting-tool-strip-why = Zeigt die Knöpfe Tipp, Risiko, Zurück, Pause, Öffnen und Flagge.
setting-text-size = Textgröße
setting-text-size-why = Gilt für Menüs, Dialoge und Karten, soweit der Bildschirm Platz hat.
setting-motion = Animationen
setting-motion-why = Felder bewegen sich beim Aufdecken ein wenig, und ein Rekord wird gefeiert.
motion-by-theme = In Hell und Dunkel
motion-full = Immer
motion-reduced = Nie
setting-negative-counter = Zähler geht unter null
setting-negative-counter-why = Der Minenzähler zeigt, wenn du mehr Flaggen als Minen hast.
setting-skin = Skin
setting-skin-why = Spiele mit eigenen Kacheln aus einem Ordner mit 17 Bildern.
button-load = Laden...
setting-number-click = Um eine Zahl aufdecken
setting-number-click-why = Eine Zahl mit allen Flaggen kann ihre übrigen Nachbarn aufdecken. Mit beiden Maustasten zugleich geht das immer.
setting-number-tap-why = Eine Zahl mit allen Flaggen kann ihre übrigen Nachbarn aufdecken.
chord-by-click = Ein Klick
chord-by-double-click = Doppelklick
chord-by-no-click = Beide Tasten
setting-swap-buttons = Maustasten tauschen
setting-swap-buttons-why = Auf dem Brett deckt die rechte Taste auf, und die linke setzt Flaggen.
setting-hold-to-question = Halten für Fragezeichen
setting-hold-to-question-why = Hältst du die linke Taste eine halbe Sekunde auf einem Feld, wird es markiert.
setting-long-press = Langes Drücken
setting-long-press-why = So lange muss ein Finger auf einem Feld bleiben, um eine Flagge zu setzen.
setting-keys-why = Sieh nach, was jede Taste tut, und wähle andere.
button-change = Ändern...
setting-sound = Ton
setting-sound-why = Aufdecken, Flagge, Sieg und Niederlage haben je einen kurzen Ton.
sound-off = Aus
sound-quiet = Leise
sound-medium = Mittel
sound-loud = Laut
setting-language = Sprache
setting-language-why = Sie gilt für Menüs, Karten und den Coach.
language-system = Wie im System

## Toasts

toast-next-game = Das gilt ab dem nächsten Spiel.
toast-assists-next-game = Die Assistenz für Flaggen und Chords ändert sich ab dem nächsten Spiel.
toast-start-here = Beginne beim Feld mit dem Häkchen.
toast-aids-locked = Die Hilfen sind gesperrt. Im Menü Coach kannst du sie entsperren.
toast-no-aids = In einem Spiel auf einem Server gibt es keine Hilfen.
toast-too-hard-to-rule = Die Stellung ist zu verwickelt, um zu sagen, ob du raten musstest.
toast-copied = Kopiert.
toast-saved = Gespeichert.
toast-no-region = Felder lassen sich auswählen, sobald das Spiel läuft.
toast-region-idle = In den ausgewählten Feldern gibt es nichts dergleichen zu tun.
toast-no-replay = Das Replay dieses Spiels ist nicht gespeichert oder nicht lesbar.
toast-copied-live = Kopiert. Das verrät die Minen, also ist dieses Spiel jetzt Übung.

## Dialogs

button-ok = OK
button-start-game = Spielen
button-cancel = Abbrechen
button-continue = Weiter
button-reset = Löschen...
button-erase = Alle löschen
button-previous = ‹
button-next = ›
button-fit = Alles
button-unfit = Zurück
button-keys = Tasten...
button-defaults = Standard
key-backspace = ←
key-clear = C

custom-columns = Spalten
custom-rows = Zeilen
custom-mines = Minen
custom-density = Minen füllen { $percent } % der Felder.
custom-not-a-number = { $field }: „{ $text }“ ist keine ganze Zahl.

level-beginner = Anfänger
level-small-beginner = Anfänger 8×8
level-intermediate = Fortgeschrittene
level-expert = Profis
level-master = Meister
master-why = Ein Meisterbrett geht immer ohne Raten und hat immer schwere Schritte. Im Modus Streng trifft Raten stets eine Mine.
level-custom = Eigenes
mode-title = Modus
mode-classic = Klassisch
mode-classic-why = Die Minen liegen zufällig, also braucht manches Brett Glück.
mode-no-guess = Ohne Raten
mode-no-guess-why = Jedes Brett lässt sich allein mit Logik räumen.
mode-fair = Fair
mode-fair-why = Musst du raten, ist der Zug immer sicher. Unnötiges Raten kann weiterhin eine Mine treffen.
mode-strict = Streng
mode-strict-why = Erzwungenes Raten ist sicher, unnötiges verliert immer.
mode-strict-no-guess = Streng, ohne Raten
mode-daily = Täglich
mode-race = Rennen
mode-together = Gemeinsam
mode-density = Dichte
mode-no-guess-boards = Bretter ohne Raten
mode-no-guess-boards-why = Dort musst du nie raten, also verliert jeder Ratezug.
mode-ruling = Dieser Zug ist vielleicht geraten und wird geprüft. Deine nächsten Klicks warten so lange.
grade-title = Schwierigkeit
grade-any = Egal
grade-any-why = Ein Brett kann leicht, mittel oder schwer sein.
grade-single = Leicht
grade-single-why = Eine einzelne Zahl genügt immer.
grade-pair = Mittel
grade-pair-why = Manche Züge brauchen zwei Zahlen zusammen.
grade-deep = Schwer
grade-deep-why = Manche Züge brauchen mehrere Zahlen oder die Minenzahl.

best-title = Bestzeiten
best-kind =
    { $level }: { $columns } × { $rows }, { $mines } { $mines ->
        [one] Mine
       *[other] Minen
    }
    { $rule }
best-opening = Erster Klick öffnet eine Fläche
best-safe = Erster Klick sicher, wie in Ranglisten
best-no-guess = Ohne Raten, jede Schwierigkeit
best-single = Ohne Raten, leicht
best-pair = Ohne Raten, mittel
best-deep = Ohne Raten, schwer
best-flag-assist = Flaggenassistenz
best-chord-assist = Aufdeckassistenz
best-both-assists = Flaggen- und Aufdeckassistenz
best-daily =
    Tagesbretter
    Erste Versuche, die neuesten zuerst
best-daily-assisted =
    Tagesbretter mit Assistenz
    Nur der erste Versuch steht hier
best-lost = verloren
best-abandoned = aufgegeben
best-vacant = –
best-record = Rekord
best-paused = pausiert
best-imported = importiert
reset-title = Bestzeiten löschen
reset-question = Die Bestzeiten aller Stufen und Modi löschen? Nur eine frühere Sicherung kann sie zurückholen.
practice-title = Übung

help-title = Spielanleitung
help-goal = Decke alle Felder ohne Mine auf. Eine Zahl sagt, auf wie vielen der acht Felder ringsum eine liegt. Dein erster Klick ist immer sicher.
help-open = Aufdecken
help-open-how = { $button }klick.
help-flag = Flagge
help-flag-how = { $button }klick markiert eine Mine.
help-chord = Chord
help-chord-how = Hat eine Zahl ihre Flaggen, deckt ein Klick darauf den Rest ringsum auf. Ebenso beide Tasten, die mittlere oder Umschalt + Klick.
help-hint-how = { $key }, und erneut für jede Zeile des Beweises.
help-new = Neu
help-new-how = Der Smiley oder { $key }.
help-left = Links
help-right = Rechts
help-keys-how = Das ganze Spiel geht auch mit der Tastatur.
help-tap-open-how = Tippe auf ein Feld.
help-tap-flag-how = Halte gedrückt und lass los. Oder wähle unten „Flagge“ und tippe dann.
help-tap-chord-how = Hat eine Zahl ihre Flaggen, tippe darauf, um den Rest ringsum aufzudecken.
help-view = Ansicht
help-view-how = Ziehen verschiebt, zwei Finger zoomen.
help-tap-new-how = Tippe auf den Smiley.

about-title = Über Minesweeper
about-version = Minesweeper { $version }
about-licence = Freie Software, wahlweise unter der MIT- oder der Apache-2.0-Lizenz.
about-credits = Erstellt mit Bevy. Die Schriften sind Noto Sans CJK und Source Sans, unter der SIL Open Font License.

## Sizes

size-bad-columns = Ein Brett hat 1 bis { $most } Spalten.
size-bad-rows = Ein Brett hat 1 bis { $most } Zeilen.
size-bad-mines = Dieses Brett fasst 0 bis { $most ->
    [one] 1 Mine
   *[other] { $most } Minen
}.
size-bad-form = Eine Größe ist beginner, intermediate, expert, master oder SPALTENxZEILENxMINEN, etwa 30x16x99.
size-bad-shape = Eine Größe kann auf :FORM oder :FORM:wrap enden. Die Formen sind { $shapes }.
size-bad-wrap = In dieser Größe kann die Form nicht randlos sein. Mit { $columns } Spalten und { $rows } Zeilen geht es.
shape-squares = Quadrate
shape-hexagons = Sechsecke
shape-triangles = Dreiecke
shape-pentagons = Fünfecke
shape-octagons = Achtecke
shape-snub = Mosaik
shape-kites = Drachen
shape-florets = Blüten
shape-knight = Springer
shape-cross = Kreuz
shape-wrapped = { $shape }, randlos
shape-squares-why = Eine Zahl zählt die Minen auf den acht Feldern, die sie berühren.
shape-hexagons-why = Eine Zahl zählt die Minen auf den sechs Feldern, die sie berühren.
shape-triangles-why = Eine Zahl zählt die Minen auf den zwölf Feldern, die sie berühren, auch nur an einer Ecke.
shape-pentagons-why = Eine Zahl zählt die Minen auf den sieben Feldern, die sie berühren, auch nur an einer Ecke.
shape-octagons-why = Eine Zahl zählt die Minen auf den Feldern, die sie berühren: acht beim Achteck, vier beim Quadrat.
shape-snub-why = Eine Zahl zählt die Minen auf den Feldern, die sie berühren, auch nur an einer Ecke: zwölf beim Quadrat, neun beim Dreieck.
shape-kites-why = Eine Zahl zählt die Minen auf den neun Feldern, die sie berühren, auch nur an einer Ecke.
shape-florets-why = Eine Zahl zählt die Minen auf den acht Feldern, die sie berühren, auch nur an einer Ecke.
shape-knight-why = Eine Zahl zählt die Minen auf den acht Feldern, die einen Springerzug entfernt sind, und keine direkt daneben.
shape-cross-why = Eine Zahl zählt die Minen auf je zwei Feldern über, unter, links und rechts von ihr.
wrap-title = Randlos
wrap-why = Gegenüberliegende Ränder sind verbunden. Die blassen Felder sind Kopien des anderen Rands.
setting-counted = Gezählte Felder markieren
setting-counted-why = Zeige auf eine Zahl, um die Felder zu sehen, die sie zählt.
counted-everywhere = Immer
counted-on-shapes = Bei anderen Formen
counted-where-apart = Springer und Kreuz

## Storage

store-file-damaged = Die Datei { $file } war beschädigt, deshalb hat das Spiel ihre zweite Kopie verwendet.
store-file-missing = Die Datei { $file } fehlte, deshalb hat das Spiel ihre zweite Kopie verwendet.
store-nothing-lost = Kein Ergebnis und kein Replay ging verloren.
store-lost = Verlorene Ergebnisse und andere Einträge: { $entries }. Verlorene Replays: { $replays }.
store-both-damaged = Beide Kopien deiner Ergebnisse waren beschädigt, deshalb können einige fehlen. Lesbare Spiele: { $games }.
store-damaged-kept = Die beschädigte Datei bleibt als „{ $place }“ erhalten.
store-old-damaged = Die Daten einer früheren Version sind beschädigt, deshalb können Ergebnisse fehlen oder falsch sein. Die Daten bleiben unverändert. Lesbare Spiele: { $games }.
store-old-results-lost = { $count ->
    [one] Höchstens 1 Ergebnis war
   *[other] Bis zu { $count } Ergebnisse waren
} nicht lesbar.
store-old-replays-lost = Nicht lesbare Replays: { $count }.
store-old-games-lost = Nicht lesbare offene Spiele: { $count }.
store-restore-advice = Hast du eine Sicherung, stelle sie wieder her, um ihren Inhalt zurückzuholen.
store-none = Der Ordner „{ $place }“ enthält keine Daten dieses Spiels.
store-game-damaged = Ein offenes Spiel war nicht lesbar. Es wurde im Speicher unverändert beiseitegelegt.
store-moves-lost = Ein offenes Spiel hat seine letzten Züge und deren Zeit verloren, weil beide Kopien beschädigt waren.
store-unusable-settings = Diese Einstellungen hatten Werte, die diese Version nicht kennt, und stehen wieder auf Standard: { $names }.
store-newer = Ein Teil der Daten stammt von einer neueren Version des Spiels. Er bleibt, wie er ist: Diese Version zeigt und ändert ihn nicht.
store-not-saving = Du kannst spielen, aber Einstellungen und Rekorde werden nicht gespeichert. { $cause }
store-failed = In den Ordner „{ $place }“ kann nicht geschrieben werden: { $cause }.
store-unreadable = Der Ordner „{ $place }“ ist nicht lesbar: { $cause }.
store-locked = Ein anderes Programm blockiert den Speicher.
store-no-resume = Dieses Spiel lässt sich nicht speichern, weil der Speicher voll oder nicht erreichbar ist. Schließt du das Fenster, endet es.
unfinished-title = Offene Spiele
unfinished-waits = Dein anderes Spiel wartet unter Spiel > Dateien > Offene Spiele.
unfinished-none = Kein anderes Spiel wartet.
unfinished-why = Ein Spiel wartet hier, so lange du willst, wenn du sein Fenster schließt oder ein anderes fortsetzt.
unfinished-page = Seite { $page } von { $pages }
unfinished-size = { $columns } × { $rows }
unfinished-daily = Tagesbrett { $date }
unfinished-state = { $time } · { $date }
unfinished-gone = Ein anderes Fenster hat dieses Spiel übernommen.
store-no-folder = Es gibt keinen Benutzerordner. Gib mit --data-dir einen anderen Ordner an.

## Starting

start-bad-size = „{ $size }“ lässt sich nicht spielen. { $cause }
start-bad-language = Das Spiel hat keine Sprache „{ $tag }“. Es hat { $tags }.
start-bad-messages = Diese Sprachdatei hat einen Fehler in Zeile { $line }.
start-no-display = Keine Anzeige gefunden. Starte das Spiel in einer Desktop-Sitzung. Unter Linux muss DISPLAY oder WAYLAND_DISPLAY eine laufende nennen.
start-no-graphics = Das Spiel kann auf diesem Rechner nichts darstellen. Das hat es versucht:
    { $causes }
    Aktualisiere den Grafiktreiber. Installiere unter Debian oder Ubuntu libvulkan1 und mesa-vulkan-drivers.
start-no-driver = kein Treiber gefunden.
start-no-frame = Zeichnen ins Fenster fehlgeschlagen. Die Ursache steht in log.txt im Datenordner.
start-no-restart = Der Grafiktreiber ist ausgefallen ({ $failure }), und das Spiel konnte sich nicht neu starten: { $cause }. Dein Spielstand ist gespeichert.
start-no-library = Die Systembibliothek { $library } fehlt. Installiere unter Debian oder Ubuntu libxkbcommon-x11-0, libxcursor1, libxi6 und libxrandr2.

file-refused = { $file } lässt sich nicht öffnen. { $cause }
file-missing = Diese Datei gibt es nicht.
file-not-a-file = Das ist ein Ordner oder ein Gerät, keine Datei.
file-unreadable = Die Datei ist nicht lesbar: { $cause }
file-unknown-kind = Das ist weder eine Sicherung noch ein PNG-, JPEG- oder WebP-Bild. Bretter enden auf .mbf, .abf, .board oder .txt, Stellungen auf .mine und Replays auf .avf, .rmv, .mvf, .evf oder .rawvf.
file-not-a-replay = Der Name endet nicht auf .avf, .rmv, .mvf, .evf oder .rawvf.
file-cut = Die Datei ist unvollständig.
file-too-long = Die Datei ist größer als { $most } MB.
file-misnamed = Die Datei ist nicht von der Art, die ihr Name angibt.
file-version = Die Datei hat Version { $version } ihres Formats, die dieses Spiel nicht kennt.
file-other-rules = Es wurde nach Regeln gespielt, bei denen ein Klick etwas anderes tut.
file-bad-event = Die Datei enthält ein Ereignis der unbekannten Art { $code }.
file-bad-header = Die Datei hat keine gültige Zeile „{ $key }:“.
file-bad-line = Zeile { $line } ist weder eine ganze Brettzeile noch ein ganzes Ereignis.
file-mine-count = Die Datei enthält mehr oder weniger Minen als angegeben.
file-too-big-to-write = Dieses Format fasst höchstens 255 Spalten und 255 Zeilen.
file-needs-squares = { $format } kennt nur Quadrate auf Brettern mit Rand. Die Form dieses Bretts: { $shape }.
file-too-long-to-write = Dieses Spiel ist zu lang für eine Datei in diesem Format.
file-not-written = { $file } lässt sich nicht schreiben: { $cause }
file-is-store = { $file } lässt sich nicht schreiben: Dort liegen die Daten des Spiels. Wähle einen anderen Namen.
replace-refused = { $file } wurde nicht ersetzt.
replace-other-kind = Die Datei ist von anderer Art als die, die geschrieben werden sollte.
replace-unreadable = Es könnte eine Sicherung mit Spielen sein, die im Datenordner fehlen.
replace-fuller = Es ist eine Sicherung, die mehr enthält als der Datenordner. Spiele, die verloren gingen: { $games }. Replays: { $replays }. Lektionen und Rätsel: { $training }.
replace-fuller-table = Es ist eine Tabelle mit Spielen oder Spalten, die der neuen fehlen würden.
replace-same-file = --back-up und --csv nennen dieselbe Datei.
replace-by-force = Prüfe die Namen der Datei und des Datenordners, oder ersetze sie mit --force trotzdem.
replace-other-name = Wähle einen anderen Namen, oder stelle zuerst diese Sicherung wieder her.
file-stopped = Du hast abgebrochen, also wurde keine Datei geschrieben oder geändert.
csv-saved = Der Verlauf ist als { $file } gespeichert. Spiele: { $games }.
file-no-dialog = Das System hat keinen Dateidialog gezeigt. Installiere unter Linux xdg-desktop-portal oder zenity.
save-title = Dieses Spiel speichern
save-evf = Replay
save-evf-why = Lässt sich hier und in den Programmen anderer Spieler öffnen.
save-rawvf = Replay als Text
save-rawvf-why = Für Skripte und Analysewerkzeuge.
save-board = Nur das Brett
save-board-why = Die Minen, ohne die Züge.
button-save-as = Als .{ $extension }
backup-not-one = Das ist keine Sicherung dieses Spiels, oder sie ist beschädigt.
backup-damaged = Die Sicherung ist etwa bei Byte { $position } beschädigt, deshalb wurde nichts wiederhergestellt.
backup-newer = Die Sicherung stammt von einer neueren Version des Spiels.
backup-part-too-long = Ein Teil der Sicherung ist größer als { $most } MB, deshalb wurde nichts wiederhergestellt.
backup-too-deep = Ein Teil der Sicherung ist mehr als { $most } Ebenen tief verschachtelt, deshalb wurde nichts wiederhergestellt.
backup-too-many-objects = Ein Teil der Sicherung hat mehr als { $most } Objekte, deshalb wurde nichts wiederhergestellt.
backup-too-many-values = Ein Teil der Sicherung hat mehr als { $most } Werte, deshalb wurde nichts wiederhergestellt.
backup-too-many-entries = Die Sicherung hat mehr als { $most } Einträge oder Replays, deshalb wurde nichts wiederhergestellt.
backup-history-too-long = Der Verlauf darin ist ohne Replays größer als { $most } MB, deshalb wurde nichts wiederhergestellt.
backup-title = Sicherung läuft
backup-play-on = Du kannst so lange weiterspielen.
backup-saved = Die Sicherung ist als { $file } gespeichert.
backup-counts = Spiele: { $games }. Replays: { $replays }.
backup-without-store = Der Speicher war nicht lesbar, deshalb enthält die Sicherung vielleicht nur, was dieses Fenster geladen hatte.
restore-title = Wiederherstellung
restore-done = Die Wiederherstellung ist fertig. Neue Spiele: { $games }. Neue Replays: { $replays }.
restore-training = Neue Lektionen und Rätsel: { $count }.
restore-unknown-entries = { $count ->
    [one] Diese Version versteht 1 Eintrag nicht und bewahrt ihn unverändert für eine neuere auf.
   *[other] Diese Version versteht { $count } Einträge nicht und bewahrt sie unverändert für eine neuere auf.
}
restore-damaged-replays = { $count ->
    [one] 1 Replay in der Sicherung ist beschädigt und wurde ausgelassen.
   *[other] { $count } Replays in der Sicherung sind beschädigt und wurden ausgelassen.
}
restore-unusable-settings = { $count ->
    [one] 1 Einstellung hat einen Wert, den diese Version nicht kennt, und wurde ausgelassen.
   *[other] { $count } Einstellungen haben Werte, die diese Version nicht kennt, und wurden ausgelassen.
}
restore-damaged-skin = Der Skin in der Sicherung ist beschädigt und wurde ausgelassen.
restore-stopped = Du hast die Wiederherstellung abgebrochen. Was schon übernommen wurde, bleibt. Stelle dieselbe Datei erneut wieder her, um den Rest zu holen.
restore-unfinished = Die Wiederherstellung wurde nicht fertig. { $cause } Stellst du dieselbe Datei erneut wieder her, geht es an dieser Stelle weiter.
import-title = Import läuft
import-progress = Datei { $done } von { $files }.
import-done = Import
import-players = Importierte Spieler
import-players-why = Lege fest, wessen Spiele für deine Rekorde zählen.
import-sources = Replays importieren
import-sources-why = Hole deine Spiele aus anderen Programmen in den Verlauf. Du kannst sie auch ins Fenster ziehen.
import-folder = Ein Ordner
import-folder-why = Alle Replays darin und in seinen Unterordnern.
import-files = Einzelne Dateien
import-files-why = AVF, RMV, MVF, EVF oder RAWVF.
button-folder = Ordner...
button-files = Dateien...
import-added = { $games ->
    [one] 1 Spiel wurde
   *[other] { $games } Spiele wurden
} in den Verlauf aufgenommen.
import-repeated = { $games ->
    [one] 1 war
   *[other] { $games } waren
} schon da.
import-not-saving = Der Import wurde angehalten, weil sich nichts speichern lässt. Sobald das wieder geht, importiere dieselben Dateien erneut, um ihn abzuschließen.
import-stopped = Du hast den Import abgebrochen. Importiere dieselben Dateien erneut, um ihn abzuschließen.
import-skipped = { $files ->
    [one] 1 Datei wurde übersprungen:
   *[other] { $files } Dateien wurden übersprungen, etwa
} { $file }. { $cause }
import-no-move = Darin wurde kein Feld aufgedeckt.
import-nothing = Kein Replay war lesbar.
import-whose = Wer von diesen Spielern bist du? Nur deine eigenen Spiele zählen für Rekorde und Diagramme.
button-more-names = Mehr Namen
import-own = { $games ->
    [one] 1 Spiel, das als deines zählt
   *[other] { $games } Spiele, die als deine zählen
}
import-not-own = { $games ->
    [one] 1 Spiel, das nicht als deines zählt
   *[other] { $games } Spiele, die nicht als deine zählen
}
import-claimed = Sie zählen als deine eigenen Spiele.
import-not-claimed = Damit sie als deine zählen, gib --as-mine an, oder wähle deinen Namen unter Spiel > Dateien > Replays importieren.
file-wrong-length = Die Datei hat { $actual } Byte, ihr Kopf verlangt aber { $expected }.
file-mine-off-board = Die Mine in Spalte { $column }, Zeile { $row } (ab 0 gezählt) liegt außerhalb des Bretts.
file-mine-repeated = Die Mine in Spalte { $column }, Zeile { $row } (ab 0 gezählt) ist doppelt aufgeführt.

## The web

web-storage-off = Dieser Browser lässt die Seite nichts speichern.
web-storage-full = Der Browserspeicher für diese Seite ist voll. Nichts wurde gelöscht. Erstelle eine Sicherung und schaffe Platz auf diesem Gerät.
web-storage-failed = Der Browserspeicher ist ausgefallen ({ $cause }). Vielleicht hilft es, die Seite neu zu laden.
web-backup-handed-over = Dein Browser lädt die Sicherung herunter.
web-risk-title = Schütze deine Rekorde
web-risk = Dieser Browser kann deine Rekorde löschen, wenn der Platz knapp wird oder du eine Woche wegbleibst. Eine Sicherung schützt sie.
web-risk-back-up = Jetzt sichern
web-home-risk = Dieser Browser löscht deine Rekorde, wenn du eine Woche wegbleibst. Auf dem Home-Bildschirm behält das Spiel sie dauerhaft.
web-home-show-steps = So geht es
web-home-title = Rekorde auf dem Gerät behalten
web-home-why = Eine App auf dem Home-Bildschirm behält ihre Rekorde dauerhaft, beginnt aber ohne. So nimmst du deine mit.
web-home-back-up = 1. Tippe auf „Jetzt sichern“. Die Datei landet in „Downloads“.
web-home-install = 2. Tippe im Browser auf „Teilen“ und dann auf „Zum Home-Bildschirm“.
web-home-restore = 3. Öffne das Spiel von dort, tippe auf „Sicherung laden“ und wähle die Datei.
web-home-empty-title = Schon im Browser gespielt?
web-home-empty = Diese App hat eigene Rekorde. Um deine zu übernehmen, erstelle im Browser eine Sicherung und lade sie hier.
web-home-restore-now = Sicherung laden
web-bad-seed = „{ $seed }“ ist kein Seed. Ein Seed ist eine ganze Zahl von 0 bis { $most }.
web-no-language = { $language } ließ sich nicht herunterladen. Das Spiel versucht es beim nächsten Start wieder.
web-copy-by-hand = Kopiere das:
web-paste-by-hand = Füge den Code oder Link eines Bretts ein:
web-role-button = Schaltfläche
web-role-field = Eingabefeld
web-role-menu = Menü
web-role-dialog = Dialog
page-title = Minesweeper
page-description = Der Klassiker, mit Brettern ganz ohne Raten, einem Coach, der alles erklärt, und Rennen mit Freunden.
page-loading = Das Spiel wird geladen
page-no-webgl = Dieses Spiel braucht WebGL2, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
page-no-download = Das Spiel ließ sich nicht herunterladen. Prüfe deine Verbindung und versuch es noch einmal.
page-stopped = Das Spiel wurde angehalten. Deine gespeicherten Rekorde sind sicher.
page-retry = Erneut versuchen
page-no-script = Dieses Spiel braucht JavaScript.

## Sharing and dealing

share-too-big = Dieses Brett ist zu groß zum Teilen: Sein Code hätte mehr als { $most } Zeichen.
share-pttacg-too-big = Dieses Brett ist zu groß für einen PTTACG-Link, der höchstens { $most } Spalten und { $most } Zeilen fasst.
share-not-a-code = Das ist weder der Code noch der Link eines Bretts.
share-unknown = Das ist kein Brett. Das Spiel liest eigene Codes und Links, PTTACG-Links, Tatham-IDs, .board-Dateien, Raster aus * und Punkten, MBF in Hex, .mine-Stellungen und Screenshots.
share-only-a-number = Das enthält nur die Nummer eines Spiels, nicht seine Minen, und lässt sich hier deshalb nicht spielen.
share-bad-pttacg = Der PTTACG-Link ist unvollständig oder vertippt.
share-bad-tatham = Die Tatham-ID ist unvollständig oder vertippt.
share-bad-board-file = Die .board-Datei ist unvollständig, oder ihre Zahlen passen nicht zu ihren Minen.
share-bad-row = Zeile { $line } ist keine ganze Brettzeile.
share-bad-hex = Diese Hex-Bytes sind kein MBF-Brett.
share-damaged = Der Code des Bretts ist unvollständig oder vertippt.
share-newer = Der Code des Bretts stammt von einer neueren Version des Spiels.
share-too-long = Das ist zu lang für den Code eines Bretts, der höchstens { $most } Zeichen hat.
clipboard-failed = Die Zwischenablage ist nicht nutzbar: { $cause }
deal-title = Minen werden gelegt
deal-working = Suche ein Brett, das ohne Raten geht...
deal-too-dense = Ein Brett ohne Raten muss mit einer Fläche beginnen. Von diesem Feld aus bleibt Platz für höchstens { $most ->
    [one] 1 Mine
   *[other] { $most } Minen
}.
deal-try-corner = Ein Brett ohne Raten muss mit einer Fläche beginnen, und von diesem Feld aus bleibt zu wenig Platz für die Minen. In einer Ecke ginge es.
deal-not-found = In dieser Größe und Schwierigkeit wurde kein Brett gefunden, das ohne Raten geht. Nimm weniger Minen, oder ändere Schwierigkeit oder Modus unter Spiel > Spiel wählen.

## The coach

percent = { $percent } %
button-close = Schließen
button-why = Warum?
button-play = Spielen
button-next-line = Weiter
button-done = Fertig
button-undo = Zurück
button-retry = Nochmal
button-stop = Stopp
coach-thinking = Ich überlege...
coach-playing = Der Solver spielt
coach-your-move = Du bist dran.
button-hint = Tipp
button-next-hint = Nächster Tipp
button-odds = Risiko
odds-not-yet = Das Risiko erscheint nach deinem ersten Klick.
odds-untouched = Jedes Feld ohne Wert: { $risk }.
odds-all-shown = Jedes verdeckte Feld zeigt sein eigenes Risiko.
odds-wrong-flags = Die Zahlen widerlegen { $flags ->
    [one] die orange umrahmte Flagge
   *[other] die { $flags } orange umrahmten Flaggen
}.
odds-legend = Ein Wert ist das Risiko einer Mine. Ein Häkchen heißt sicher, ein Kreuz heißt Mine.

hint-opening = Der erste Klick ist sicher. Das Feld mit dem Häkchen eignet sich gut dafür.
toast-guess-needs-button = Dieser Zug ist geraten. Wähle „Spielen“, um ihn zu machen.
hint-wrong-flag = Die Zahlen zeigen, dass die markierte Flagge falsch ist.
hint-look = Sieh dir { $numbers } an.
hint-look-total = Zähle die übrigen Minen und sieh dir { $numbers } an.
hint-look-total-alone = Zähle die übrigen Minen.
hint-one-number = diese { $number }
hint-several-numbers = die { $numbers ->
    [2] zwei
    [3] drei
    [4] vier
   *[other] { $numbers }
} markierten Zahlen
hint-nothing-provable = Kein Feld ist beweisbar sicher.
hint-too-hard = Die Stellung ist zu verwickelt, um sie ganz zu berechnen. Die Risiken sind deshalb geschätzt.
hint-only-estimates = Soweit diese Stellung zeigt, ist kein Feld ganz sicher. Die Risiken sind nur geschätzt.
hint-best-guess = Am besten rätst du das eingekreiste Feld, mit einem Risiko von { $risk }.
hint-guess-is-safe = In diesem Modus ist erzwungenes Raten sicher.
hint-not-safest = Das sicherste hat { $least }, aber { $why }.
guess-fifty-fifty = dieses 50/50 lässt sich nie auflösen, und jetzt zu raten kann anderswo helfen
guess-look-ahead = dieses führt danach eher zu einem sicheren Zug
guess-end-game = dieses führt in mehr möglichen Endspielen zum Sieg

verdict-chord = { $flags ->
    [one] Die markierte Flagge war falsch
   *[other] Die markierten Flaggen waren falsch
}, deshalb hat der Klick auf die Zahl eine Mine aufgedeckt.
verdict-provable = Die Zahlen zeigten, dass dieses Feld eine Mine war.
verdict-needless = Dieser Ratezug hatte ein Risiko von { $risk } und war unnötig: { $cells ->
    [one] Das Feld mit Häkchen war
   *[other] Die Felder mit Häkchen waren
} garantiert sicher.
verdict-bad-luck = Pech gehabt.
verdict-nothing-provable = Kein Feld war beweisbar sicher.
verdict-fifty-fifty = Das war ein echtes 50/50, das kein anderer Zug je hätte klären können.
verdict-sealed = Die umrandeten Felder waren abgeriegelt, also konnte dort kein anderer Zug helfen.
verdict-best-guess = Das war der beste Ratezug, mit einem Risiko von { $risk }. Gut gewählt.
verdict-worse-guess = Dieser Ratezug hatte ein Risiko von { $risk }, das eingekreiste Feld nur { $best }.
verdict-unknown = Dieser Ratezug hatte ein Risiko von etwa { $risk }. Die Stellung war zu verwickelt, um sie ganz zu berechnen.

## Proofs

pattern-satisfied = Eine fertige Zahl
pattern-filled = Gerade genug Felder
pattern-one-one = Das 1-1-Muster
pattern-one-two = Das 1-2-Muster
pattern-two-numbers = Zwei Zahlen
pattern-one-two-one = Das 1-2-1-Muster
pattern-one-two-two-one = Das 1-2-2-1-Muster
pattern-corner = Das Eckmuster
pattern-group = Mehrere Zahlen
pattern-chain = Eine Kette
pattern-count = Minen zählen
pattern-cases = Was wäre, wenn?
walk-premises = Zuerst die Minen
walk-place = { $line } von { $lines }
walk-then = dann gilt – { $line }
mines = { $mines ->
    [one] 1 Mine
   *[other] { $mines } Minen
}
more-mines = { $mines ->
    [one] noch 1 Mine
   *[other] noch { $mines } Minen
}
amount-exactly = genau { $mines }
amount-at-most = höchstens { $mines }
amount-at-least = mindestens { $mines }
amount-bare = { $mines }
amount-own-mines = { $mines ->
    [one] die einzige Mine der Zahl
   *[other] die { $mines } Minen der Zahl
}
amount-last-mines = { $mines ->
    [one] die letzte Mine der Zahl
   *[other] die letzten { $mines } Minen der Zahl
}
amount-spelt = { $count ->
    [1] ein
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
    [10] zehn
    [11] elf
    [12] zwölf
   *[other] { $count }
}
amount-only-cells = { $count ->
    [0] kein Feld
    [one] nur ein Feld
   *[other] nur { $figure } Felder
}
amount-other-cells = { $count ->
    [one] ein weiteres Feld
   *[other] { $figure } weitere Felder
}
walk-list-goes-on = { $first }, { $last }
walk-list-ends = { $first } und { $last }
walk-many-groups = diese { $figure } Gruppen
walk-touches = berührt
walk-sees = sieht
walk-reduced = { $number } { $touches } schon { $has }, also wirkt sie wie eine { $needs }.
walk-satisfied = { $number } { $digit ->
    [0] { $touches } keine Mine
    [one] hat ihre Mine schon
   *[other] hat schon alle ihre Minen
}, also { $found }.
walk-filled = { $number } braucht { $needs } und hat { $cells } übrig. Also { $found }.
walk-holds-all = { $number } { $touches } { $cells }. Nennen wir sie { $letter }. Sie enthalten { $own }.
walk-holds-rest = { $number } hat noch { $cells }. Nennen wir sie { $letter }. Sie enthalten { $own }.
walk-holds-again = { $number } hat nur noch { $letter }, also enthält { $letter } { $own }.
walk-allows = { $number } { $touches } { $named }. Sie braucht nur { $needs }, also enthält { $letter } { $holds }.
walk-divides = { $number } braucht { $needs } und hat dafür { $named } und { $others }.
walk-divides-again = { $number } braucht { $needs } und hat dafür nur { $groups }.
walk-divides-among-groups = { $number } braucht { $needs } und hat dafür { $groups } sowie { $named }.
walk-divides-among-all = { $number } braucht { $needs } und hat dafür { $groups }, { $named } sowie { $others }.
walk-passes = { $groups } { $listed ->
    [one] enthält
   *[other] enthalten zusammen
} { $given }, also enthält { $letter } { $holds }.
walk-passes-from-cells = { $others ->
    [one] das andere Feld enthält höchstens 1 Mine
   *[other] die anderen Felder enthalten höchstens { $others } Minen
}, also enthält { $letter } { $holds }.
walk-passes-from-all = { $groups } { $listed ->
    [one] enthält
   *[other] enthalten zusammen
} { $given }, { $others ->
    [one] das andere Feld
   *[other] die anderen Felder
} höchstens { $others }. Also enthält { $letter } { $holds }.
walk-weighs = { $number } braucht { $needs }. Sie { $touches } { $groups } vollständig, und { $listed ->
    [one] diese Gruppe enthält
   *[other] zusammen enthalten diese
} { $holds }.
walk-satisfied-by-groups = { $number } bekommt { $count ->
    [one] die fehlende Mine
   *[other] alle fehlenden Minen
} durch { $groups }, also { $found }.
walk-filled-beyond-groups = { $number } braucht über { $groups } hinaus { $mines } und hat dafür { $cells }. Also { $found }.
walk-groups-full = { $number } braucht noch { $mines }{ $listed ->
    [one] {" "}und hat nur noch { $groups }
   *[other] , und mehr passt nicht in { $groups }
}. Also { $settled }.
walk-groups-full-by-total = das lässt { $mines } übrig, und mehr passt nicht in { $groups }. Also { $settled }.
walk-groups-capped = kämen noch mehr Minen in { $groups }, hätte { $number } zu viele. Also { $settled }.
walk-groups-capped-by-total = kämen noch mehr Minen in { $groups }, hätte das Brett zu viele. Also { $settled }.
walk-settled = { $listed ->
    [one] enthält { $groups }
   *[other] enthalten { $groups } jeweils
} genau { $each }
walk-all-settled = enthält jede Gruppe genau { $each }
walk-suppose = angenommen, { $found }.
walk-suppose-too = weiter angenommen, { $found }.
walk-too-many = aber { $number } { $touches } dann { $mines }, und das ist zu viel.
walk-too-many-in-groups = aber damit hat { $number } mindestens { $mines }, und das ist zu viel.
walk-too-few = aber { $number } braucht dann { $needs } und hat { $cells } übrig.
walk-too-few-beyond-groups = aber dann braucht { $number } über { $groups } hinaus { $mines } und hat dafür { $cells }.
walk-refuted = die Annahme ist also unmöglich. Daher { $found }.
walk-refuted-within = die letzte Annahme ist also unmöglich, und { $found }.
walk-likewise = aus demselben Grund { $found }.
walk-mines-left = { $left ->
    [0] alle Minen sind gefunden
    [one] 1 Mine ist noch zu finden
   *[other] { $left } Minen sind noch zu finden
}.
walk-groups-hold = zusammen enthalten { $groups } { $holds }.
walk-none-left = also { $found }.
walk-total-used-up = { $left ->
    [one] die letzte Mine entfällt
    [2] die letzten 2 Minen entfallen beide
   *[other] die letzten { $left } Minen entfallen alle
} auf { $groups }, also { $found }.
walk-no-more-cells = mehr Felder gibt es auch nicht, also { $found }.
walk-total-fills = über { $groups } hinaus { $count ->
    [one] fehlt noch 1 Mine
   *[other] fehlen noch { $count } Minen
}, und dafür gibt es { $cells }. Also { $found }.
walk-total-exceeded = aber dann hat das Brett mehr Minen, als es haben darf.
walk-total-exceeded-by-groups = aber dann entfallen auf { $groups } mehr Minen, als übrig sind.
walk-total-unmet = aber das Brett hat { $cells } übrig, und das reicht nicht.
walk-total-unmet-beyond-groups = aber dann braucht das Brett über { $groups } hinaus { $mines } und hat dafür { $cells }.
walk-numbers-and-total = { $numbers } und die Gesamtzahl der Minen
walk-few-layouts = es gibt keinen kurzen Beweis. Aber { $clues } lassen nur { $layouts ->
    [one] 1 Minenverteilung
   *[other] { $layouts } Minenverteilungen
} zu.
walk-many-layouts = es gibt keinen kurzen Beweis. Man muss jede Minenverteilung prüfen, die { $clues } zulassen.
walk-layout = { $shown } ist Verteilung { $ordinal }.
walk-layouts-agree = in jeder passenden Verteilung { $found }.
pictured-number = diese { $digit }
pictured-numbers = die markierten Zahlen
pictured-covered-cells = { $figure } verdeckte Felder
pictured-cells = { $figure } Felder
pictured-new-group = die { $figure } mit { $letter } markierten Felder
pictured-layout = dies
pictured-are-safe = { $cells ->
   *[other] sicher
}
pictured-are-mines = { $cells ->
   *[other] eine Mine
}
pictured-covered = ist jedes verdeckte Feld dieser Zahl { $are }
pictured-other = ist jedes weitere Feld dieser Zahl { $are }
pictured-dashed = das gestrichelte Feld ist { $are }
pictured-newly-dashed = das neu gestrichelte Feld ist { $are }
pictured-newly-marked = ist jedes neu markierte Feld { $are }
pictured-ticked = ist jedes Feld mit Häkchen { $are }
pictured-crossed = ist jedes Feld mit Kreuz { $are }
pictured-ticked-and-crossed = ist jedes Feld mit Häkchen sicher und jedes mit Kreuz eine Mine
pictured-last-cells = { $cells ->
    [one] ist dieses Feld eine Mine
    [2] sind beide Felder Minen
   *[other] ist jedes davon eine Mine
}
pictured-all-others = ist jedes andere verdeckte Feld sicher
pictured-each = ist jedes eine Mine

## The analysis board

analysis-title = Analyse
analysis-size-title = Größe, Form und Minen
analysis-ask = Warum?
analysis-how-to-ask = Wähle ein Feld, um den Grund zu sehen, oder eine Kachel zum Bearbeiten.
analysis-how-to-edit = Jedes gewählte Feld bekommt diese Kachel. Die Kachel „?“ fragt nach dem Grund.
analysis-proved = { $safe ->
    [one] 1 Feld ist
   *[other] { $safe } Felder sind
} sicher{ $mines ->
    [0] {""}
    [one] , und 1 ist eine Mine
   *[other] , und { $mines } sind Minen
}.
analysis-cleared = Alle sicheren Felder sind aufgedeckt.
analysis-not-proved = Nur für Felder mit Häkchen oder Kreuz gibt es einen Beweis.
analysis-cannot-draw = Die Stellung ist zu verwickelt, um Minen dafür zu legen, und deshalb nicht spielbar.
button-size = Größe...
misfit-too-great = Die markierte Zahl ({ $place }) hat zu wenige verdeckte Felder um sich.
misfit-conflict = { $numbers ->
    [one] Keine Minenverteilung passt zur markierten Zahl
   *[other] Die { $numbers } markierten Zahlen können nicht alle stimmen
} ({ $place }).
misfit-too-few-mines = Diese Zahlen brauchen insgesamt mindestens { $least }. Stimmt die Minenzahl?
misfit-too-many-mines = Dieses Brett hat Platz für insgesamt höchstens { $most }. Stimmt die Minenzahl?
misfit-total = Keine Verteilung passt zu diesen Zahlen und so vielen Minen. Stimmt die Minenzahl?
total-title = Minen und Ränder
total-mines = Minen insgesamt
total-how = Lass es leer, wenn du es nicht weißt. Die meisten Spiele zählen nur die übrigen Minen, also rechne die Flaggen dazu.
total-goes-on = Hinter diesen Rändern kann das Brett weitergehen:
total-unknown = Die Minenzahl ist unbekannt, deshalb sind die Risiken geschätzt.
total-cut = Das Brett kann weitergehen ({ $edges }), also beweisen die Zahlen am Schnitt nichts.
total-edges = { $first }, { $next }
total-offer = Hat es insgesamt { $mines ->
    [one] 1 Mine
   *[other] { $mines } Minen
}?
total-known = { $mines ->
    [one] Es hat insgesamt 1 Mine.
   *[other] Es hat insgesamt { $mines } Minen.
}
button-set-total = Minen...
button-yes = Ja
edge-left = links
edge-right = rechts
edge-top = oben
edge-bottom = unten

## Screenshots

picture-reading = Das Bild wird gelesen...
picture-title = Dein Bild
picture-size = { $columns } × { $rows } Felder.
picture-doubts = { $cells ->
    [one] Eines war schwer lesbar und ist umrahmt.
   *[other] { $cells } waren schwer lesbar und sind umrahmt.
}
picture-how-to-correct = Wähle ein Feld, um es zu korrigieren.
picture-which-tile = Wähle die Kachel, die das Feld im blauen Rahmen zeigen soll.
picture-also-mended = { $cells ->
    [one] Ein weiteres Feld sah genauso aus und ist auch korrigiert.
   *[other] { $cells } weitere Felder sahen genauso aus und sind auch korrigiert.
}
picture-still-doubts = Dieser Beweis vertraut den umrahmten Feldern, die falsch gelesen sein können.
picture-misfit = Hier stimmt etwas nicht. Vergleiche mit dem Bild.
picture-cut-proves-nothing = In diesem Ausschnitt ist kein Feld ganz sicher. Nimm ein Bild des ganzen Bretts, oder gib unter „Minen...“ an, dass dies schon alles ist.
picture-won = Dieses Spiel ist vorbei: Alle sicheren Felder sind aufgedeckt.
picture-lost = Dieses Spiel ist vorbei, denn seine Minen sind zu sehen. Sie gelten hier als verdeckte Felder.
picture-too-large = Das Bild hat { $width } × { $height } Pixel. Erlaubt sind höchstens { $millions } Mio. und { $side } pro Seite.
picture-damaged = Das Bild ist beschädigt oder von einer Art, die sich hier nicht lesen lässt.
picture-other-kind = Das ist kein PNG-, JPEG- oder WebP-Bild.
button-show-picture = Bild zeigen
button-find-safe = Sicheres Feld finden
button-mark-corners = Raster falsch? Ecken setzen
button-analyse-freely = Bearbeiten, Risiko sehen
button-read-board = Einlesen
corners-title = Brett markieren
corners-no-board = In diesem Bild wurde kein Minesweeper-Brett gefunden.
corners-failed = Zwischen diesen Ecken wurde kein Raster gefunden.
corners-how = Markiere zwei gegenüberliegende Ecken des Rasters. Du kannst die Marken ziehen.
corners-keys = Die Pfeiltasten bewegen eine Marke, mit Umschalt fein. Die Leertaste wechselt zur anderen, Enter liest das Brett ein.
position-no-size = Es fehlt eine Zeile mit der Brettgröße, etwa 30x16x99.
position-bad-line = Zeile { $line } der Stellung ist falsch. { $cause }
position-bad-cell = „{ $found }“ steht für kein Feld. Ein Feld ist 0 bis 8, H für verdeckt oder F für eine Flagge. Formen mit mehr Nachbarn haben auch 9 sowie A bis C für 10 bis 12.
position-bad-row = Sie hat { $found ->
    [one] 1 Feld
   *[other] { $found } Felder
}, das Brett aber { $expected ->
    [one] 1 Spalte
   *[other] { $expected } Spalten
}.
position-missing-rows = Die Stellung hat nur { $found } ihrer { $expected } Zeilen.

## Lessons

training-title = Training
learn-title = Lektionen und Rätsel
learn-lessons = Lektionen
learn-puzzles = Rätsel
learn-progress = Fortschritt
welcome-title = Neu im Spiel?
welcome-offer = Lerne es in einer Minute, oder spiel einfach los.
button-teach-me = Erklär es mir
button-start = Start
button-again = Nochmal
button-choose = Wählen
button-practise = Üben
button-show-me = Zeigen
button-show-again = Beweis nochmal zeigen
button-your-turn = Jetzt ich
button-go-on = Weiter
button-next-puzzle = Weiter
button-next-lesson = Nächste Lektion
button-no-guessing = Ohne Raten spielen
button-must-guess = Ich muss raten
button-learn-pattern = Zur Lektion dazu
how-by-left-button = klicke darauf
how-by-right-button = klicke mit der rechten Maustaste darauf
how-by-tapping = tippe darauf
how-by-holding = halte den Finger darauf und lass dann los
how-by-key = geh dorthin und drücke { $key }
first-open-title = Ein Feld aufdecken
first-open = Manche Felder verbergen eine Mine. Du gewinnst, wenn du alle anderen aufdeckst. Das Feld mit dem Häkchen ist sicher, also { $how }.
first-flag-title = Eine Flagge setzen
first-flag = Eine Zahl zählt die Minen, die sie berühren. Diese { $number } berührt nur ein verdecktes Feld, also ist das eine Mine. Um dort eine Flagge zu setzen, { $how }.
first-read-title = Eine Zahl lesen
first-read = Diese { $number } hat ihre Mine schon, also ist das andere Feld, das sie berührt, sicher. Um es aufzudecken, { $how }.
first-chord-title = Mehrere auf einmal
first-chord = Auch diese { $number } hat ihre Flagge. Jetzt deckt die Zahl selbst alle ihre anderen Felder mit einem Schlag auf, also { $how }.
first-slip = Dieser Schritt verlangt einen anderen Zug, deshalb wurde deiner zurückgenommen.
first-slip-on-mine = Mit dieser Mine hättest du verloren, deshalb wurde der Zug zurückgenommen.
first-win-title = Und jetzt gewinnen
first-win = Decke die übrigen sicheren Felder genauso auf. Der Zähler oben links zeigt, wie viele Minen noch keine Flagge haben.
first-lost = In einem echten Spiel wäre jetzt Schluss. Nimm den Zug zurück und lies die Zahlen noch einmal.
first-won = Auf einem normalen Brett musst du manchmal raten. Dieses Spiel hat auch Bretter, die sich immer allein mit Logik räumen lassen.
lessons-done = Du hast { $done } von { $lessons } Lektionen abgeschlossen.
lesson-numbered = { $place }. { $name }
lesson-next = Als Nächstes: { $name }
lesson-finished = { $place }. { $name } ✓
lesson-done = Lektion geschafft
lesson-first-game = Dein erstes Spiel
lesson-reduction = Flaggen abziehen
lesson-fifty-fifty = Ein echtes 50/50
lesson-safest-guess = Klug raten
idea-first-game = Decke Felder auf, lies eine Zahl, setze eine Flagge und gewinne.
idea-filled = Berührt eine Zahl nur so viele verdeckte Felder, wie sie Minen braucht, sind das alles Minen.
idea-satisfied = Hat eine Zahl alle ihre Minen, ist jedes andere Feld um sie herum sicher.
idea-one-one = Berührt jedes verdeckte Feld neben einer 1 auch eine zweite 1, teilen sich beide eine Mine. Die anderen Felder der zweiten 1 sind sicher.
idea-one-two = Aus den Feldern, die eine 2 mit einer 1 teilt, bekommt sie höchstens eine Mine. Hat sie nur ein weiteres Feld, ist das eine Mine.
idea-reduction = Zieh von einer Zahl ihre Flaggen ab: Eine 3 mit zwei Flaggen wirkt wie eine 1. Hinter Flaggen verstecken sich oft Muster.
idea-one-two-one = An einer geraden Wand liegen die Minen bei 1-2-1 vor den beiden Einsen. Das Feld vor der 2 ist sicher.
idea-one-two-two-one = An einer geraden Wand liegen die Minen bei 1-2-2-1 vor den beiden Zweien. Die Felder vor den Einsen sind sicher.
idea-corner = Um eine Ecke herum macht 1-3-1 das Eckfeld zur Mine, und 2-2-2 macht es sicher.
idea-group = Zwei Zahlen können je einen Teil der Minen einer dritten erklären. Zähle diese Teile zusammen und sieh, was übrig bleibt.
idea-chain = Was eine Zahl über ein paar Felder sagt, lässt sich an die nächste Zahl weitergeben, und wieder an die nächste.
idea-cases = Nimm an, ein Feld sei eine Mine, und verfolge, was daraus folgt. Geht eine Zahl nicht auf, ist das Feld sicher.
idea-count = Gegen Ende hilft auch der Zähler. Verbrauchen die Zahlen alle übrigen Minen, sind die anderen Felder sicher.
idea-fifty-fifty = Manche Felderpaare lassen sich nie unterscheiden. Rate gleich eines der beiden, denn Warten hilft nicht.
idea-safest-guess = Auch wenn kein Feld beweisbar sicher ist, sind manche Ratezüge viel sicherer als andere.
example-pair = Die Zahlen neben diesen zwei Feldern sagen, dass genau eines davon eine Mine ist.
example-one-way = Die Mine könnte so liegen, und jede Zahl würde passen.
example-other-way = Genauso gut könnte sie andersherum liegen. Kein Feld, das du je aufdecken könntest, berührt nur eines der beiden.
example-take-it = Warten hilft also nicht. Rate jetzt: Wenn du überlebst, hilft dir die neue Zahl vielleicht anderswo.
example-odds = Das sind die Risiken. Eine Zahl, die eine Mine auf viele Felder verteilt, ist günstiger als eine, die dafür nur zwei hat.
example-safest = Die eingekreisten Felder sind am sichersten. Vergleiche immer die Felder neben Zahlen mit denen, die keine berühren.

## Puzzles

puzzle-title = Rätsel
puzzles-rated = Gewertete Rätsel
puzzles-rated-why = Muster aller Art, passend zu deiner Wertung von { $rating }. Ein Glückstreffer zählt als Fehler.
puzzles-rated-at-first = Muster aller Art, die leichten zuerst. Ein Glückstreffer zählt als Fehler.
puzzles-one-pattern = Ein Muster
puzzles-one-pattern-why = Gewertete Rätsel, die alle dieselbe Idee haben.
task-open-safe = Decke ein Feld auf, das laut den Zahlen sicher ist.
task-open-safe-if-any = Decke ein beweisbar sicheres Feld auf, falls es eines gibt.
task-flag-mine = Setze eine Flagge auf ein Feld, das eine Mine sein muss.
task-fifty-fifty = Zwei Felder lassen sich hier nie unterscheiden. Decke eines davon auf.
task-safest-guess = Kein Feld ist beweisbar sicher. Decke eines der sichersten auf.
answer-right = Richtig
answer-wrong = Daneben
answer-proved = Die Zahlen beweisen es.
answer-pattern = ({ $pattern })
answer-no-safe-cell = Hier ist kein Feld beweisbar sicher.
answer-good-guess = Das war der richtige Ratezug.
answer-unlucky = Das war der richtige Ratezug, auch wenn er diesmal eine Mine traf.
answer-lucky = Das war Glück, denn es hätte eine Mine sein können.
answer-beside-the-point = Das Feld ist sicher, aber hier sollst du eine Mine finden.
answer-mine = Das war eine Mine.
answer-unproved-flag = Die Zahlen beweisen dort keine Mine.
answer-overlooked = Es gibt ein beweisbar sicheres Feld.
answer-not-the-pair = Das 50/50 liegt in den zwei eingekreisten Feldern.
answer-not-the-safest = Die eingekreisten Felder waren sicherer.
rating-yours = deine Wertung
rating-change = { $change } · Schwierigkeit { $puzzle }
rating-provisional = Rätsel bis zur ersten Wertung
rating-unchanged = Mit Tipp wird dieses Rätsel nicht gewertet.
rush-title = Sprint
rush-why = Löse in drei Minuten so viele, wie du kannst. Sie werden schwerer, und beim dritten Fehler ist Schluss.
rush-record = Dein Rekord ist { $solved }.
rush-record-before = Dein bisheriger Rekord war { $solved }.
rush-standing = gelöst · { $misses } von { $allowed } Fehlern
rush-over = Der Sprint ist vorbei
rush-solved = { $solved ->
   *[other] Rätsel gelöst
}
rush-out-of-time = Die Zeit ist um.
rush-out-of-misses = Das war dein dritter Fehler.
button-retry-misses = Fehler nochmal versuchen
mistakes-title = Deine Fehler
mistakes-why = Vermeidbare Niederlagen, unnötige Ratezüge und verfehlte Rätsel kehren zurück, bis du sie meisterst.
mistakes-none = Du hast noch keine.
mistakes-searching = Deine letzten Spiele werden durchsucht.
mistakes-counts = Jetzt fällig: { $due }. Später: { $later }. Gemeistert: { $mastered }.
mistakes-in-minutes = Der nächste ist in { $minutes } Min. fällig.
mistakes-in-hours = Der nächste ist in { $hours ->
    [one] 1 Stunde
   *[other] { $hours } Stunden
} fällig.
mistakes-full = Neue kommen erst hinzu, wenn du einige meisterst.
mistakes-left = { $due ->
    [0] Vorerst ist keiner mehr fällig.
    [one] 1 ist fällig.
   *[other] { $due } sind fällig.
}
mistake-from-puzzle = Bei diesem Rätsel lagst du schon einmal daneben.
mistake-from-loss = Hier hast du ein Spiel verloren.
mistake-from-guess = In dieser Stellung hast du in einem Spiel geraten.
mistake-from-marked-guess = In einem Spiel hast du das markierte Feld geraten.
button-dismiss = Verwerfen
ask-dismiss = Dieser Fehler käme nie mehr als Rätsel zurück.
progress-none = Löse ein paar Rätsel, dann siehst du hier deine Wertung und wie dir jedes Muster liegt.
progress-provisional = Sie ist noch vorläufig.
progress-rating = Deine Wertung ist { $rating } nach { $puzzles ->
    [one] 1 Rätsel
   *[other] { $puzzles } Rätseln
}.
progress-weakest = Das ist dein schwächstes Muster.
progress-pattern = Muster
progress-solved = Gelöst
progress-time = Übliche Zeit
progress-share = { $solved } von { $tries } ({ $percent } %)
progress-no-safe-cell = Kein sicheres Feld
progress-how-rated = Die Wertung eines Rätsels wird aus seinem Beweis geschätzt, nicht aus den Ergebnissen anderer Spieler.
button-quiz = Bessere Züge selbst finden
quiz-title = Finde einen besseren Zug
quiz-guess = Der nächste Zug war unnötig geraten. Decke stattdessen ein beweisbar sicheres Feld auf.
quiz-mine = Der nächste Zug traf eine Mine, die zu erkennen war. Setze dort eine Flagge, oder decke ein beweisbar sicheres Feld auf.
quiz-other-mine = Das ist auch eine Mine, aber nicht die getroffene.
quiz-right = Richtig, dein Zug ist bewiesen. Das Spiel ging im blauen Rahmen weiter.
quiz-wrong = Auch dein Feld könnte eine Mine sein. Das Spiel ging im blauen Rahmen weiter.

## Statistics

figures-title = Statistik
figures-values = Werte
figures-meanings = Bedeutung
figure-time = Zeit
meaning-time = Vom ersten Klick bis zum Ende.
figure-bbbv = 3BV
meaning-bbbv = So viele Klicks braucht das Brett ohne Flaggen. Der erste Wert zählt die schon erledigten.
figure-speed = 3BV/s
meaning-speed = Dein Tempo: erledigte nötige Klicks pro Sekunde.
figure-clicks = Klicks
meaning-clicks = Linksklicks + Rechtsklicks + Klicks, die um eine Zahl aufdecken.
figure-ioe = IOE
meaning-ioe = Deine Effizienz: erledigte nötige Klicks pro Klick von dir.
figure-zini = ZiNi
figure-fewest = Klickminimum
figure-at-most = höchstens { $clicks }
figure-cleared = Geräumt
figure-click-rate = Klicks/Sekunde
button-watch-fewest = Klickminimum ansehen
meaning-zini = Eine schnelle Schätzung des Klickminimums, die auch andere Programme nutzen.
meaning-fewest = Die wenigsten Klicks, die dieses Brett räumen, mit Flaggen und Chords.
figure-effective = Wirksam
meaning-effective = Deine Klicks, die ein Feld aufgedeckt oder eine Mine markiert haben.
figure-correctness = Genauigkeit
meaning-correctness = Der Anteil deiner Klicks, die wirksam waren.
figure-throughput = Durchsatz
meaning-throughput = Erledigte nötige Klicks pro wirksamem Klick.
figure-estimate = Prognose
meaning-estimate = So lange dauert das ganze Brett bei diesem Tempo.
figure-rqp = RQP
meaning-rqp = Die Zeit geteilt durch dein Tempo. Weniger ist besser.
figure-stnb = STNB
meaning-stnb = Ein Wert, der Spiele der drei Ranglistenstufen vergleichbar macht.
figure-openings = Öffnungen
meaning-openings = Flächen, die auf einmal aufgedeckt werden.
figure-islands = Inseln
meaning-islands = Gruppen von Zahlen, die keine solche Fläche berühren.
figure-path = Weg
meaning-path = Die Strecke des Zeigers, in Pixeln eines Bretts mit 16 Pixel breiten Feldern.

## History and replays

history-title = Verlauf
button-back-to-game = ‹ Zurück
history-games = Spiele
history-charts = Kurven
history-records = Rekorde
history-played = Gespielt
history-flags = Flaggen
history-with-flags = Flaggen
history-no-flags = Ohne Flaggen
history-named = { $name } { $value }
history-no-date = ohne Datum
history-assisted = Assistenz
history-imported = Importiert
history-imported-from = Importiert: { $name }
history-won = Gewonnen
history-games-won = Gewonnen
history-won-here = Gewonnen, ohne Importe
history-restarts = { $restarts } { $restarts ->
    [one] Neustart
   *[other] Neustarts
}
history-scope = Diese Werte gelten für: { $kind }.
history-legend = Goldene Zeilen sind Rekorde, graue zählen nicht
history-meaning-bbbv = 3BV: so viele Klicks braucht ein Brett ohne Flaggen
history-meaning-speed = 3BV/s: deine nötigen Klicks pro Sekunde
history-meaning-ioe = IOE: nötige Klicks geteilt durch deine Klicks
history-lost = Verloren
history-lost-at = Mine bei { $percent } %
history-wins-and-losses = Siege und Niederlagen
history-best-time = Bestzeit, { $level }
history-recent-mean = { $wins ->
    [one] Letzter Sieg
   *[other] Mittel der letzten { $wins } Siege
}
history-won-of = { $wins } von { $games }
history-streak = Siege in Folge
history-streak-now = { $now }, Rekord { $best }
history-nothing-yet = Hier werden deine Spiele stehen. Unter Spiel > Dateien kannst du Replays aus anderen Programmen importieren.
history-no-charts = Die Diagramme erscheinen nach zwei Spielen auf einer Stufe. Übung zählt nicht.
record-heading = Rekord
record-value = Bestwert
record-time = Zeit
record-speed = Tempo (3BV/s)
record-efficiency = Effizienz (IOE)
record-no-flags = Zeit ohne Flaggen
record-for-bbbv = Zeit bei 3BV { $bbbv }
record-none = Dein erster Sieg stellt die ersten Rekorde auf. Übungsspiele zählen nicht.
history-level = Stufe
history-mode = Modus
history-result = Ergebnis
history-order = Sortieren
history-any-level = Alle Stufen
history-any-mode = Alle Modi
history-any-result = Alle Ergebnisse
history-wins = Siege
history-losses = Niederlagen
history-given-up = Aufgegeben
history-unknown = { $count ->
    [one] 1 weiterer Eintrag wird für eine neuere Version des Spiels aufbewahrt.
   *[other] { $count } weitere Einträge werden für eine neuere Version des Spiels aufbewahrt.
}
history-empty = Kein Spiel passt zu diesen Filtern.
history-count = { $games ->
    [one] 1 Spiel
   *[other] { $games } Spiele
}
chart-times = Siegzeiten, { $level }
chart-spread = Siege nach Zeit
chart-mean = Mittel aus { $wins }
chart-record = Rekord
chart-bar = { $wins ->
    [one] 1 Sieg
   *[other] { $wins } Siege
} in { $from } bis { $to }
chart-win-rate = Siegquote, { $games ->
    [one] letztes Spiel
   *[other] letzte { $games } Spiele
}
chart-speed = 3BV/s der Siege, { $level }
history-speed = Tempo
history-time-went = { $games ->
    [one] Wo die Zeit in deinem letzten Spiel blieb, das keine Übung war
   *[other] Wo die Zeit in deinen letzten { $games } Spielen blieb
}
history-no-hesitations = Kein Muster hat dich lange aufgehalten.
history-pattern-cost = { $count ->
    [one] Das hat dich bei einer Denkpause { $time } gekostet.
   *[other] Das hat dich bei { $count } Denkpausen { $time } gekostet.
}
button-run = Start
button-pause = Pause
button-speed = Tempo
button-next-mark = Nächste Marke
button-from-here = Ab hier spielen
replay-title = Replay
replay-time = { $time } / { $total } s
replay-speed = { $speed }×
replay-by = Gespielt von { $player }
replay-solution = Diese Lösung kennt die Minen und setzt Flaggen nur dort, wo sie Klicks sparen.
replay-needless = Unnötige Risiken: { $count }
replay-forced = Erzwungene Ratezüge: { $count }
replay-wrong-flags = Falsche Flaggen: { $count }
replay-hesitations = Lange überlegte Züge: { $count }
replay-wait = Für diesen Zug hast du { $time } gebraucht.
replay-sight = Das Muster dahinter war „{ $pattern }“.
button-practise-pattern = Dieses Muster üben
replay-no-marks = Kein Ratezug und keine falsche Flagge.
replay-reviewing = Suche Ratezüge und falsche Flaggen...
viewer-unproved-flag = Diese Flagge steht auf einem sicheren Feld, und die Zahlen ließen beides zu.

## Keys

keys-title = Tasten
keys-board = Auf dem Brett
keys-game = Das Spiel
keys-coach = Der Coach
keys-view = Die Ansicht
keys-fixed = Immer gleich
keys-choose = Wähle eine Taste, um sie zu ändern.
keys-press = Drücke eine Taste für „{ $usage }“. Entf löscht sie, Esc bricht ab.
keys-reserved = Diese Taste ist nicht frei. Drücke eine andere oder Esc.
keys-taken = { $key } steht nicht mehr für „{ $usage }“.
keys-are-reset = Jede Taste hat ihre übliche Bedeutung.
keys-menus = Menüs
keys-menus-how = F10 oder Alt, dann die Pfeile oder ein Buchstabe.
keys-dialogs = Dialoge und Karten
keys-dialogs-how = Tab, Enter und Esc; ← und → blättern im Dialog.
keys-pan = Verschieben
keys-pan-how = Umschalt + Richtung, Leertaste + Ziehen oder Mausrad.
keys-zoom = Zoom
keys-zoom-how = Strg + Mausrad.
keys-region = Auswählen
keys-region-how = Strg + Ziehen wählt viele Felder auf einmal aus, am Mac Cmd + Ziehen.
keys-replay = Replay
keys-replay-how = Leertaste spielt ab, ← und → gehen schrittweise, S wählt das Tempo, M springt zur nächsten Marke, Enter übernimmt.
keys-proof = Beweise
keys-proof-how = Die Tipp-Taste zeigt die nächste Zeile, die Rücktaste die vorige.
keys-analysis-how = 0 bis 8 und die Rücktaste wählen eine Kachel und setzen sie am Cursor. Q wählt die Kachel, die nach dem Grund fragt.
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-space = Leertaste
key-with-control = Strg+{ $key }
key-with-command = Cmd+{ $key }
key-none = keine
waiting = ...
usage-up = Hoch
usage-down = Runter
usage-left = Links
usage-right = Rechts
usage-region = Viele Felder auswählen
usage-swap = Aufdecken und Flagge tauschen
usage-status = Minen und Zeit ansagen
usage-keys = Diese Tastenliste
usage-zoom-in = Vergrößern
usage-zoom-out = Verkleinern
usage-full-screen = Vollbild

## Skins

skin-refused = { $folder } ist kein Skin, deshalb bleibt das Design, wie es ist. { $cause }
skin-missing = Diese Kacheln fehlen: { $tiles }.
skin-not-a-picture = { $tile } ist kein vollständiges PNG- oder BMP-Bild.
skin-too-large = { $tile } hat mehr als { $most } Pixel pro Seite.
skin-not-square = { $tile } hat { $width } × { $height } Pixel, eine Kachel ist aber quadratisch.
skin-odd-size = Die Kachel { $tile } hat { $side } Pixel pro Seite, die anderen haben { $usual }.
skin-not-kept = Der Skin bleibt nur, bis das Spiel geschlossen wird, denn es lässt sich keine Kopie speichern: { $cause }.
skin-gone = Die gespeicherte Kopie deines Skins fehlt oder ist beschädigt, deshalb gilt das Design Klassisch. Lade den Skin neu, um ihn zurückzuholen.

## For screen readers

speech-board = Minesweeper-Brett. Spalten: { $columns }. Zeilen: { $rows }. Minen: { $mines }. F10 öffnet die Menüs, F1 die Hilfe.
speech-shape = Form: { $shape }.
speech-place = Zeile { $row }, Spalte { $column }
speech-cell = { $tile }, { $place }.
speech-above = Oben: { $cells }.
speech-left = Links: { $cells }.
speech-right = Rechts: { $cells }.
speech-below = Unten: { $cells }.
tile-empty = leer
tile-covered = verdeckt
tile-flag = Flagge
tile-question = Fragezeichen
tile-mine = Mine
tile-exploded = explodierte Mine
tile-wrong-flag = falsche Flagge
tile-proved-safe = bewiesen sicher
tile-proved-mine = bewiesene Mine
tile-risk = { $percent } % Risiko
tile-estimate = etwa { $percent } % Risiko
speech-opened-one = Aufgedeckt: { $tile }.
speech-opened = { $cells ->
    [one] 1 Feld
   *[other] { $cells } Felder
} aufgedeckt.
speech-flagged = Flagge gesetzt. Übrige Minen: { $left }.
speech-questioned = Fragezeichen. Übrige Minen: { $left }.
speech-unmarked = Markierung entfernt. Übrige Minen: { $left }.
speech-undone = Zurückgenommen. Übrige Minen: { $left }.
speech-nothing = Nichts hat sich geändert.
speech-resumed = Fortgesetzt
speech-status = Übrige Minen: { $left }. Sekunden: { $seconds }.
speech-status-unknown = Die Zahl der übrigen Minen ist unbekannt.
speech-number-at = { $digit } in { $place }
lit-numbers = Markierte Zahlen: { $places }.
lit-outline = Umrandet: { $places }.
lit-group = Gruppe { $letter }: { $places }.
lit-supposed-mines = Gestrichelt, als Mine: { $places }.
lit-supposed-safe = Gestrichelt, als sicher: { $places }.
lit-played = Als Nächstes aufgedeckt: { $places }.
lit-impossible = Kann nicht stimmen: { $places }.
lit-satisfied = Erfüllte Zahlen: { $places }.
lit-doubtful = Schwer lesbar: { $places }.
lit-safe = Mit Häkchen: { $places }.
lit-mines = Mit Kreuz: { $places }.
lit-guess = Eingekreist: { $places }.
lit-wrong-flags = Falsche Flaggen: { $places }.
speech-region = { $columns } mal { $rows } Felder ausgewählt
speech-ticked = aktiviert
speech-on = an
speech-off = aus
speech-list = öffnet eine Liste
speech-question = Enter heißt „{ $answer }“, und Escape bricht ab.
speech-step-back = Schritt zurück
speech-step-forward = Schritt vor
speech-smaller = Kleiner
speech-larger = Größer
speech-unavailable = nicht verfügbar
speech-submenu = Untermenü
speech-previous-page = Vorige Seite
speech-next-page = Nächste Seite
