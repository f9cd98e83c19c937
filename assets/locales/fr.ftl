# This text is model-written. CONTRIBUTING.md says how to correct it.

title = Démineur
title-practice = Démineur (entraînement)
title-no-guess = Démineur (sans hasard)
title-fair = Démineur (équitable)
title-strict = Démineur (strict)
title-daily = Démineur (grille du jour)
title-replay = Démineur (replay)
title-analysis = Démineur (analyse)
title-training = Démineur (exercices)
title-campaign = Démineur (campagne)
title-room = Démineur (entre amis)
title-not-saving = Démineur (non enregistré)
seconds = { $seconds } s
milliseconds = { $time } ms
pixels = { $length } px
verbatim = { $text }
decimal = { $whole },{ $decimals }
date = { $day }/{ $month }/{ $year }
date-and-time = { $date } { $hour }:{ $minute }
between-sentences = {" "}
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
between-items = ,{" "}

## Menus

menu-game = &Partie
menu-options = &Options
menu-coach = &Coach
menu-help = &Aide
switch-open = Ouvrir
switch-flag = Drapeau
item-new = &Nouvelle partie
item-beginner = &Débutant
item-intermediate = &Intermédiaire
item-expert = &Expert
item-choose-game = &Choisir une partie...
item-today = &Aujourd’hui...
item-friends = &Jouer entre amis...
item-share = Pa&rtager
item-files = &Fichiers
item-open = &Ouvrir replay, grille ou image...
item-import = &Importer des replays...
item-save-game = &Enregistrer cette partie...
item-export-history = Exporter l’historique en &CSV...
item-back-up = Tout &sauvegarder...
item-restore = &Restaurer une sauvegarde...
item-history = &Historique et records...
web-item-home-screen = &Garder les records sur l’appareil...
item-unfinished = &Parties en cours...
item-watch-this-game = Re&voir cette partie
item-copy-link = Copier le &lien de la grille
item-copy-code = Copier le &code de la grille
item-copy-pttacg = Copier le lien &PTTACG
item-challenge = &Défier un ami
item-copy-position = Copier la position en &texte
item-paste = C&oller une grille ou capture
item-hint = &Indice
item-odds = &Risques de mine
item-ask-cell = &Question sur une case
item-draft = É&bauche
item-autoplay = Regarder le &solveur
item-explaining = Avec &explications
item-slow = &Lent
item-fast = &Rapide
item-fastest = &Très rapide
item-stop = &Arrêter
item-undo = A&nnuler le coup
item-retry = Re&jouer cette grille
item-unlock-aids = &Déverrouiller les aides
item-learn = &Leçons et énigmes...
item-analysis = Grille d’&analyse
item-analyse-this = Cette &position
item-analyse-empty = Une grille &vide
item-analyse-last = La &dernière analysée
item-analyse-pasted = &Coller une position ou capture
item-analyse-file = &Ouvrir un fichier .mine...
item-analyse-total = &Mines et bords...
item-read-picture = Lire une &capture d’écran...
item-pause = &Pause
item-best-times = Meilleurs &temps...
item-statistics = &Statistiques...
item-exit = &Quitter
item-settings = &Réglages...
item-flag-mode = &Inverser ouvrir et drapeau
item-keys = &Touches...
item-zoom-in = Zoom a&vant
item-zoom-out = Zoom &arrière
item-fit = Ajuster la &grille
item-full-screen = &Plein écran
item-region-chord = &Ouvrir autour des chiffres complets
item-region-flag = &Marquer les mines qu’un chiffre prouve
item-region-clear = &Effacer les marques
item-how-to-play = &Comment jouer
item-about = À &propos du Démineur

## Cards

status-not-saving = Non enregistré
pause-title = En pause
pause-click-or-press = Cliquez sur la grille ou appuyez sur { $key } pour reprendre.
pause-tap = Touchez la grille pour reprendre.
button-resume = Reprendre
result-won = Gagné
result-record = Nouveau record
result-lost = Mine touchée
result-faster = { $time } de moins
result-slower = +{ $time }
result-tie = égalité
result-cleared = Déminée à { $percent } %
result-saved = Enregistré
result-best = Votre record : { $time }
result-streak = { $wins } { $wins ->
    [one] victoire
   *[other] victoires
} de suite
result-practice = Entraînement : pas de record
result-paused = Cette partie a été mise en pause, elle ne bat donc pas le record.
result-streak-ended = C’est la fin d’une série de { $wins } { $wins ->
    [one] victoire
   *[other] victoires
}.
result-counting-guesses = Décompte de vos paris...
result-no-guesses = Vous n’avez fait aucun pari.
result-lost-without-guess = Vous n’aviez fait aucun pari avant ce coup.
result-guesses = Vous avez fait { $guesses } { $guesses ->
    [one] pari. Chances d’y survivre
   *[other] paris. Chances de survivre à tous
} : { $chance }.
result-guesses-ruled = Vous avez fait { $guesses } { $guesses ->
    [one] pari. Chances d’y survivre
   *[other] paris. Chances de survivre à tous
} en mode Classique : { $chance }.
result-slim-chance = moins de 0,1 %
result-unjudged = La grille était trop complexe pour juger { $moves } de vos coups.
result-strict = En mode Strict, un pari inutile touche toujours une mine.
result-difficulty = Difficulté : { $grade }{ $steps ->
    [0] {"."}
    [one] , avec une étape difficile, qui demande plus de deux chiffres.
   *[other] , avec { $steps } étapes difficiles, qui demandent plus de deux chiffres.
}
result-best-speed = C’est votre meilleure vitesse : { $figure } 3BV/s.
result-best-efficiency = C’est votre meilleure efficacité : un IOE de { $figure }.
result-best-no-flags = C’est votre meilleur temps sans drapeaux.
result-best-for-bbbv = C’est votre meilleur temps sur une grille dont le 3BV est { $bbbv }.
button-challenge = Défier un ami
challenge-title = Un défi
challenge-friend = Votre ami
challenge-start = { $name } a déminé cette grille en { $time }.
challenge-how = Partez de la case cochée et devancez sa barre.
challenge-won = Vous l’emportez
challenge-tied = Égalité parfaite
challenge-lost = Votre ami l’emporte
challenge-helped = Déminée, avec de l’aide
challenge-invitation = Copiez tout ce message, ouvrez le Démineur et choisissez Partie > Partager > Coller. Battrez-vous mon temps{"\u00A0"}
challenge-link-copied = Le lien est copié. Envoyez-le à un ami, qui pourra vous affronter sur cette grille.
challenge-code-copied = Le code est copié. Envoyez-le à un ami, qui le collera dans le jeu pour vous affronter.
live-title = Cette partie
pace-you = Vous
pace-best = Votre record
pace-to-beat = { $time } à battre
pace-level = À égalité
pace-ahead = { $time } d’avance
pace-behind = { $time } de retard
button-new-game = Nouvelle partie
button-review = Revoir
button-details = Détails
button-all-figures = Tout voir
button-practise-mistake = Travailler votre erreur
daily-title = Grille du jour
daily-first-try = Tout le monde a cette grille le { $date } (UTC), et seul le temps de votre premier essai compte.
daily-again = Vous avez déjà tenté la grille du { $date } : c’est donc un entraînement. La déminer maintient quand même votre série.
daily-past = C’était la grille du { $date }. Jouée en retard, elle n’ajoute rien à votre série.
daily-cleared = Grille du jour déminée
daily-late = en retard
daily-was-late = Jouée en retard
daily-practice = entraînement
daily-streak = { $days } { $days ->
    [one] jour
   *[other] jours
} de suite
daily-share-title = Démineur, grille du { $date }
button-copy-result = Copier le résultat
toast-result-copied = Votre résultat est copié. Il ne dévoile rien.
known-title = Grille connue
known-start = Cette grille a été partagée ou déjà jouée. Partez de la case cochée, comme la partie d’origine.
known-no-start = Les mines sont déjà posées : même le premier clic peut en toucher une.
known-mines-may-move = Les mines sont déjà posées, mais dans ce mode elles se déplacent quand un pari l’exige.
known-practice = Cette partie est un entraînement et ne donne pas de record.
ask-practice-title = Continuer sans record ?
ask-practice = Une partie avec de l’aide (indice, risques, annulation) ne donne pas de record. La suivante comptera de nouveau. Cette question n’est posée qu’une fois.
ask-analyse-in-game = Analyser une position maintenant compte comme une aide, donc votre partie ne donnerait pas de record.
ask-try-title = Sacrifier l’essai du jour ?
ask-spend-try = Sur une grille du jour, seul le temps du premier essai compte. Il deviendrait un entraînement, et aucun autre ne le remplacera.
ask-end-try = Sur une grille du jour, seul le temps du premier essai compte. Une nouvelle partie y mettrait fin, et aucun autre ne le remplacera.
ask-give-up-title = Abandonner votre partie ?
ask-end-waiting = Votre propre partie attend toujours, et cela y mettrait fin.
ask-end-for-import = Jouer cette grille mettrait fin à votre partie en cours.
ask-end-for-retry = Recommencer cette grille mettrait fin à votre partie en cours.
ask-end-long = Vous jouez cette partie depuis longtemps, et une nouvelle y mettrait fin.
button-give-up = Abandonner

## Today

today-title = Aujourd’hui
today-days = { $days } { $days ->
    [one] jour
   *[other] jours
}
today-in-a-row = de suite.
today-best-run = Votre meilleure série : { $days }.
today-untried = Elle est de niveau Intermédiaire et sans hasard. Seul le temps de votre premier essai compte.
today-unfinished = Votre premier essai n’est pas terminé.
today-tried = Votre premier essai est passé, mais déminer la grille aujourd’hui compte encore pour votre série.
today-cleared = Vous l’avez déminée en { $time }.
today-next-in-minutes = Prochaine grille dans { $minutes } min.
today-next-in-hours = Prochaine grille dans { $hours } { $hours ->
    [one] heure
   *[other] heures
}.
today-calendar = Calendrier
today-calendar-legend = Un jour plein est une victoire, étoilée si c’est au premier essai et sans aide. Une horloge est une victoire en retard, un point une grille à finir.
today-mistakes-due = { $due ->
    [0] Aucune à revoir
   *[other] { $due } à revoir
}
today-mistakes-why = Vos défaites évitables reviennent sous forme d’énigmes.
today-played = Joué aujourd’hui
today-no-games = Aucune partie
today-practice = { $games } { $games ->
    [one] entraînement
   *[other] entraînements
}
today-wins = { $wins } { $wins ->
    [one] victoire
   *[other] victoires
} sur { $games }
today-best = Meilleur temps, { $level } : { $time }
speed-figure = { $speed } 3BV/s
button-history = Historique
button-try-again = Réessayer
date-day = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
date-month = { $month ->
    [1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
   *[12] Décembre
} { $year }
date-weekday = { $day ->
    [1] lun
    [2] mar
    [3] mer
    [4] jeu
    [5] ven
    [6] sam
   *[7] dim
}
speech-previous-month = Mois précédent
speech-next-month = Mois suivant
speech-begun = commencée
speech-cleared = déminée
speech-cleared-late = déminée en retard
speech-starred = déminée avec une étoile

## Servers

server-ask-address = Son adresse, par exemple https://club.example. Laissez vide pour n’en avoir aucun.
server-bad-address = Ce n’est pas une adresse de serveur. Exemples : https://club.example ou http://192.168.1.5:8080.
server-nameless = Joueur { $number }
server-unreachable = Le serveur { $host } ne répond pas.
server-not-understood = Ce qui répond à l’adresse { $host } n’est pas un serveur de Démineur.
refused-update-game = Ce jeu est plus ancien que le serveur { $host }. Mettez-le à jour ou rechargez sa page.
refused-update-server = Le serveur { $host } est plus ancien que ce jeu. Demandez à son responsable de le mettre à jour.
refused-too-much = Le serveur a reçu trop de demandes de votre réseau. Réessayez dans une minute.
refused-too-slow = La connexion au serveur est trop lente.
refused-server-full = Le serveur est complet. Réessayez plus tard.
refused-storage = Le serveur ne peut rien enregistrer pour l’instant. Son disque est peut-être plein.
refused-name = Le serveur n’accepte pas votre nom. Vous pouvez le changer dans les réglages.
refused-unknown-player = Le serveur ne vous connaît plus, vous ou votre essai. Au prochain essai, vous serez un nouveau joueur.
refused-no-room = Ce salon est fermé, ou son code est faux.
refused-room-full = Il n’y a plus de place dans le salon.
refused-removed = L’hôte a décidé de vous exclure du salon.
refused-seat-taken = Vous avez rejoint ce salon dans une autre fenêtre ou un autre onglet. Un appareil n’a qu’une place.
refused-too-late = Le salon a changé entre-temps, ce n’est donc plus possible.
refused-board = Un salon demande une grille d’au moins une mine et d’au plus { $cells } cases.
refused-no-board = Aucune grille sans hasard de cette taille n’a été trouvée. Essayez un autre nombre de mines.
refused-time = Votre horloge et celle du serveur ne concordent plus.
refused-too-many-moves = Une partie sur un serveur compte au plus { $moves } coups.
refused-second-try = Vous avez déjà remis un autre essai pour ce jour-là.
refused-not-found = Le serveur n’a plus cet élément.
refused-other = Le serveur a refusé ce que le jeu a envoyé. L’un des deux doit peut-être être mis à jour.

## Rooms

room-friends-title = Jouer entre amis
room-no-server = Les courses et les grilles communes demandent un serveur. Collez l’invitation d’un ami, ou lancez minesweeper-server, fourni avec le jeu, et saisissez son adresse.
room-ask-invitation = Une invitation, un code de salon ou une adresse de serveur
room-not-an-invitation = Ce n’est pas une invitation. Il faut un lien, ou un code de salon comme K7QD-2M.
room-code-needs-server = Un code ne dit pas sur quel serveur est le salon. Demandez le lien complet.
room-join-title = Rejoindre ce salon ?
room-join-host = Le jeu va se connecter à { $host }, qui recevra votre nom et vos coups.
room-join-leaves = Vous quitterez votre salon actuel.
room-keep-server = Garder ce serveur
room-connecting = Connexion à { $host }...
room-reconnecting = Reconnexion...
room-moves-count = Continuez. Vos coups partiront au retour de la connexion.
room-is-left = Vous n’êtes plus dans le salon.
room-title = Salon
room-name = Salon { $code }
room-invite-how = Envoyez ce lien à vos amis. Ils n’ont ni compte à créer ni rien à installer.
room-only-local = Ce lien ne marche que sur cet ordinateur. Pour inviter d’autres joueurs, joignez le serveur par l’adresse réseau de cet ordinateur.
room-game = Partie
room-board = Grille
room-match = Match
room-first-to = { $wins ->
    [one] Une manche
   *[other] En { $wins } victoires
}
room-race-rules = Tout le monde a la même grille, sans hasard. Le plus rapide gagne la manche, et une mine vous élimine.
room-together-rules = Vous déminez ensemble une grille sans hasard. Une mine termine la partie pour tous.
room-host-chooses = L’hôte choisit la partie.
room-players = Joueurs
room-host = Hôte
room-watches = Spectateur
room-away = Absent
room-is-ready = Prêt
room-wins = { $wins } { $wins ->
    [one] victoire
   *[other] victoires
}
room-needs-two = Il faut deux joueurs pour une manche.
room-waits-for-ready = La manche commence quand tout le monde est prêt.
room-ask-remove = Exclure { $name } du salon ? Cette personne ne pourra pas y revenir.
room-ask-end-round = Clore la manche pour tout le monde ? Seul un joueur qui a fini peut alors la gagner.
room-ask-new-match = Cela lance un nouveau match, et les victoires de chacun reviennent à 0.
room-came = { $name } a rejoint le salon.
room-went = { $name } a quitté le salon.
room-you-host = Vous êtes maintenant l’hôte.
room-game-changed = L’hôte a changé la partie.
room-finished = { $name } a fini en { $time }.
room-round = Manche { $number }
room-starts-in = Départ dans { $seconds }...
room-out-at = sortie à { $share }
room-cells = { $cells } { $cells ->
    [one] case
   *[other] cases
}
room-place = { $place ->
    [1] Vous avez la 1re place
   *[other] Vous avez la { $place }e place
}
room-you-are-out = Vous êtes hors course
room-idle-warning = Les autres attendent. Jouez vite, sinon vous serez hors course.
room-out-for-idling = Hors course après deux minutes sans jouer
room-you-finished = Vous avez fini
room-time-pending = Votre temps court jusqu’à ce que le serveur ait vos coups.
room-servers-clock = selon le serveur
room-cleared-together = Déminée ensemble
room-hit-mine = { $name } a touché une mine
room-round-ended = L’hôte a clos la manche
room-you-win-round = Vous gagnez la manche.
room-wins-round = { $name } gagne la manche.
room-you-win-match = Vous gagnez le match !
room-wins-match = { $name } gagne le match !
room-others-play = Les autres jouent encore. Choisissez une grille à regarder.
room-whose-board = Voici la grille de { $name }.
room-waits-for = En attente de { $names }.
room-ready-players = Prêts pour la prochaine manche : { $names }.
room-you-watch = Vous regardez cette manche.
room-round-goes-on = Une manche est en cours.
room-still-in = Vous êtes toujours dans ce salon. La prochaine manche vous y ramènera.
room-was-in = Vous étiez dans ce salon sur { $host } à la fermeture du jeu.
ask-give-up-round = Cette manche serait finie pour vous.
toast-invitation-copied = L’invitation est copiée.
button-paste-invitation = Coller
button-type-it = Saisir...
button-join = Rejoindre
button-join-other = Autre salon...
button-copy-invitation = Copier l’invitation
button-leave-room = Quitter le salon
button-back-to-room = Y retourner
button-room = Salon
button-ready = Prêt
button-rematch = Revanche
button-your-name = Votre nom...
button-only-watch = Regarder
button-start-now = Lancer
button-end-round = Clore la manche
button-give-up-round = Abandonner
button-remove = Exclure
button-with-dialog = { $label }...

## The daily ranking

ranking-title = Classement quotidien
ranking-today = Classement du jour
ranking-untried = Vous avez un essai pour le classement, sans aides ni pause. Le chrono part dès que vous choisissez Jouer.
ranking-running = Votre essai pour le classement a commencé, et le chrono tourne.
ranking-asking = Réception de la grille du serveur...
ranking-offline = Vous pouvez jouer la grille du jour hors ligne. Elle maintient votre série, mais n’entre dans aucun classement.
ranking-empty = Personne n’a déminé la grille de ce jour.
ranking-your-name = Vous jouez sous le nom { $name }.
ranking-try-first = Vous pourrez voir les replays après votre propre essai.
ranking-place-of = Vous êtes numéro { $place } sur { $total }.
ranking-wins = { $wins } { $wins ->
    [one] joueur l’a déminée
   *[other] joueurs l’ont déminée
}
ranking-sending = Envoi de votre essai à { $host }...
ranking-kept = Votre essai est conservé et sera envoyé dès que possible.
ranking-counted = Vous êtes au classement avec { $time }.
ranking-place = Vous êtes numéro { $place } du classement du jour, avec { $time }.
ranking-try-over = C’était votre essai pour le classement. Les replays des autres sont dans « Aujourd’hui ».
ranking-not-counted = Votre essai n’est pas au classement.
ranking-column-place = Rang
ranking-column-name = Nom
button-whole-ranking = Tout voir
button-play-offline = Jouer hors ligne
button-watch = Regarder
speech-previous-day = Jour précédent
speech-next-day = Jour suivant

## The campaign

campaign-title = Campagne
campaign-stage = { $number }. { $chapter }
campaign-place = Grille { $number } sur { $boards }
campaign-stars = { $stars } { $stars ->
    [one] étoile
   *[other] étoiles
}
campaign-standing = Vous avez déminé { $cleared } { $cleared ->
    [one] grille
   *[other] grilles
} sur { $boards }.
campaign-star-why = Sans faux pas ni indice, une grille vaut une étoile.
campaign-open-ahead = Les trois grilles suivantes sont toujours ouvertes.
campaign-rules = Ici, toutes les grilles sont sans hasard. Si vous pariez, le coup est annulé.
campaign-slip = C’est un faux pas
campaign-taken-back = Le coup est annulé, continuez.
campaign-cleared = Grille { $number } déminée
campaign-star-earned = Ni faux pas ni indice : cela vaut une étoile.
campaign-with-hint = Vous avez eu de l’aide. Déminez-la sans aide pour avoir une étoile.
campaign-with-slips = Vous avez fait { $slips ->
    [1] un faux pas
   *[other] { $slips } faux pas
}. L’étoile se gagne sans faux pas ni indice.
campaign-next-chapter = Un nouveau chapitre commence : { $chapter }.
campaign-finished = Vous avez déminé toutes les grilles.
button-all-boards = Les grilles
button-start-again = Recommencer
button-next-board = Grille suivante
chapter-one-number = Un seul chiffre
chapter-one-number-idea = Un chiffre compte les mines autour de lui. S’il ne touche que ce nombre de cases fermées, ce sont des mines. Dès qu’il a ses mines, le reste est sûr.
chapter-one-one-idea = Deux chiffres peuvent demander le même nombre de mines, comme deux 1. Si toutes les cases fermées de l’un touchent aussi l’autre, les cases restantes de l’autre sont sûres.
chapter-one-two-idea = Un chiffre peut demander une mine de plus que son voisin, comme un 2 près d’un 1. S’il n’a qu’une case que le voisin n’a pas, c’est une mine.
chapter-walls = Le long d’un mur
chapter-walls-idea = Le long d’un mur droit, 1-2-1 a ses mines face aux 1, et 1-2-2-1 face aux 2. Soustrayez d’abord les drapeaux de chaque chiffre.
chapter-chains = Longues chaînes
chapter-supposing-idea = Supposez une mine sur une case et suivez ce que cela impose. Si un chiffre est contredit, la case est sûre. L’Ébauche tient les comptes.
chapter-summit = Le sommet
chapter-summit-idea = Ces grilles demandent tout votre savoir : groupes, chaînes, compteur et hypothèses. Prenez votre temps. Il y a toujours une case sûre.

## Drafts and questions

draft-title = Ébauche
draft-how = Un clic suppose une case sûre, un clic droit suppose une mine. Rien ne s’ouvre.
draft-how-by-touch = Touchez une case pour la supposer sûre, ou maintenez pour supposer une mine. Rien ne s’ouvre.
draft-fits = Aucun chiffre n’est contredit pour l’instant. Cela ne prouve pas que l’ébauche est juste.
draft-broken = { $numbers ->
    [one] Cela contredit un chiffre : il y a une erreur dans l’ébauche ou les drapeaux.
   *[other] Cela contredit { $numbers } chiffres : il y a une erreur dans l’ébauche ou les drapeaux.
}
draft-too-many-mines = Cela fait plus de mines qu’il n’en reste au compteur.
draft-too-few-mines = Cela laisse trop peu de cases pour les mines.
button-clear = Effacer
ask-cell-title = Question sur une case
ask-cell-choose = Choisissez une case fermée.
ask-cell-safe = Cette case est sûre.
ask-cell-mine = Cette case est une mine.
ask-cell-unsettled = Rien ne permet encore de trancher. Le risque de cette case est de { $risk }.
ask-cell-too-hard = Aucune preuve trouvée : la position est trop complexe pour un calcul complet. Le risque est d’environ { $risk }.
ask-cell-goes-on = Choisissez une autre case, ou fermez cette carte pour jouer.

## Settings

settings-title = Réglages
settings-play = Jeu
settings-assists = Assistance
settings-speed = Vitesse
settings-look = Aspect
settings-controls = Commandes
settings-sound-and-language = Son et langue
setting-opens-area = Le premier clic ouvre une zone
setting-opens-area-why = Sinon, le premier clic est sûr mais peut ne montrer qu’un chiffre.
setting-question-marks = Points d’interrogation
setting-question-marks-why = Marquer une case une deuxième fois y met un point d’interrogation.
setting-loose-chords = Tolérer les drapeaux en trop
setting-loose-chords-why = Un chiffre ouvre ses voisines même s’il a plus de drapeaux que de mines.
setting-small-beginner = Débutant en 8 × 8
setting-small-beginner-why = Le niveau Débutant a la taille des classements mondiaux, et non 9 × 9.
setting-ranked = Règles de compétition
setting-ranked-why = Débutant est en 8 × 8, le premier clic peut n’ouvrir qu’une case, et un chiffre n’ouvre ses voisines qu’avec les deux boutons. Les activer verrouille aussi les aides.
setting-dim-assist = Griser les chiffres terminés
setting-dim-assist-why = Un chiffre devient gris quand il n’a plus rien à ouvrir ni à marquer. Les records comptent normalement.
setting-flag-assist = Marquer en cliquant un chiffre
setting-flag-assist-why = Si toutes ses voisines fermées sont forcément des mines, elles reçoivent un drapeau. Ces parties ont leurs propres meilleurs temps.
setting-chord-assist = Ouvrir en cascade
setting-chord-assist-why = L’ouverture autour d’un chiffre se poursuit à chaque nouveau chiffre qui a ses drapeaux. Un drapeau faux fait toujours perdre. Ces parties ont leurs propres meilleurs temps.
setting-lock-aids = Verrouiller aides et assistance
setting-lock-aids-why = Indices, risques, annulation et assistance sont sans effet : une touche pressée par erreur ne gâche pas la partie.
setting-live-figures = Mesures en direct
setting-live-figures-why = Une carte montre vos clics pendant la partie, et les statistiques au fil d’un replay.
setting-pace-bar = Barre de rythme
setting-pace-bar-why = Une carte montre si vous devancez votre meilleur temps à ce niveau.
setting-record-folder = Garder le replay des records
setting-record-folder-why = Quand vous battez un record, son replay est enregistré dans un fichier lisible par d’autres programmes.
setting-record-folder-is = Les replays vont dans { $folder }
name-missing = sans nom
setting-explain-losses = Expliquer chaque défaite
setting-explain-losses-why = Le coach dit si la mine pouvait se déduire.
setting-name = Votre nom
setting-name-why = Il figure dans vos replays, vos défis et l’historique exporté, et les autres le voient sur un serveur.
setting-server = Serveur
setting-server-why = Il offre des salons pour jouer entre amis et une grille du jour avec classement.
button-enter-name = Saisir...
setting-theme = Thème
setting-theme-why = Système est clair ou sombre, comme votre appareil.
theme-classic = Classique
theme-light = Clair
theme-dark = Sombre
theme-system = Système
theme-contrast = Contraste
theme-skin = Votre skin
setting-cell-size = Taille des cases
setting-cell-size-why = Automatique ajuste la grille à la fenêtre. Une grille trop grande défile.
cell-size-automatic = Automatique
button-smaller = −
button-larger = +
setting-tool-strip = Barre d’outils
setting-tool-strip-why = Affiche les boutons Indice, Risques, Annuler, Pause, Ouvrir et Drapeau.
setting-text-size = Taille du texte
setting-text-size-why = Elle vaut pour les menus, les dialogues et les cartes, tant que l’écran le permet.
setting-motion = Animations
setting-motion-why = Les cases bougent un peu en s’ouvrant, et un record est fêté.
motion-by-theme = En Clair et Sombre
motion-full = Toujours
motion-reduced = Jamais
setting-negative-counter = Compteur sous zéro
setting-negative-counter-why = Le compteur de mines montre quand vous avez plus de drapeaux que de mines.
setting-skin = Skin
setting-skin-why = Jouez avec vos propres tuiles, tirées d’un dossier de 17 images.
button-load = Charger...
setting-number-click = Ouvrir autour d’un chiffre
setting-number-click-why = Un chiffre qui a tous ses drapeaux peut ouvrir ses autres voisines. Les deux boutons ensemble le font toujours.
setting-number-tap-why = Un chiffre qui a tous ses drapeaux peut ouvrir ses autres voisines.
chord-by-click = Un clic
chord-by-double-click = Double clic
chord-by-no-click = Deux boutons
setting-swap-buttons = Inverser les boutons
setting-swap-buttons-why = Sur la grille, le bouton droit de la souris ouvre et le gauche pose un drapeau.
setting-hold-to-question = Maintenir pour un « ? »
setting-hold-to-question-why = Maintenir le bouton gauche une demi-seconde sur une case la marque.
setting-long-press = Appui long
setting-long-press-why = C’est le temps qu’un doigt doit rester sur une case pour y poser un drapeau.
setting-keys-why = Voyez ce que fait chaque touche, et choisissez-en d’autres.
button-change = Modifier...
setting-sound = Son
setting-sound-why = Ouverture, drapeau, victoire et défaite ont chacun un son bref.
sound-off = Aucun
sound-quiet = Faible
sound-medium = Moyen
sound-loud = Fort
setting-language = Langue
setting-language-why = C’est la langue des menus, des cartes et du coach.
language-system = Celle du système

## Toasts

toast-next-game = Cela s’appliquera dès la prochaine partie.
toast-assists-next-game = L’assistance aux drapeaux et aux chords changera dès la prochaine partie.
toast-start-here = Partez de la case cochée.
toast-aids-locked = Les aides sont verrouillées. Le menu Coach peut les déverrouiller.
toast-no-aids = Une partie sur un serveur se joue sans aides.
toast-too-hard-to-rule = Cette position est trop complexe pour dire si ce pari était forcé.
toast-copied = Copié.
toast-saved = Enregistré.
toast-no-region = Vous pourrez sélectionner des cases une fois la partie lancée.
toast-region-idle = Il n’y a rien de tel à faire dans les cases sélectionnées.
toast-no-replay = Le replay de cette partie n’est pas enregistré, ou il est illisible.
toast-copied-live = Copié. Cela dévoile les mines : cette partie devient un entraînement.

## Dialogs

button-ok = OK
button-start-game = Jouer
button-cancel = Annuler
button-continue = Continuer
button-reset = Effacer...
button-erase = Tout effacer
button-previous = ‹
button-next = ›
button-fit = Tout
button-unfit = Retour
button-keys = Touches...
button-defaults = Par défaut
key-backspace = ←
key-clear = C

custom-columns = Colonnes
custom-rows = Lignes
custom-mines = Mines
custom-density = Les mines occupent { $percent } % des cases.
custom-not-a-number = { $field } : « { $text } » n’est pas un nombre entier.

level-beginner = Débutant
level-small-beginner = Débutant 8×8
level-intermediate = Intermédiaire
level-expert = Expert
level-master = Maître
master-why = Une grille Maître est toujours sans hasard et a toujours des étapes difficiles. En mode Strict, tout pari touche une mine.
level-custom = Sur mesure
mode-title = Mode
mode-classic = Classique
mode-classic-why = Les mines tombent au hasard : certaines grilles demandent de la chance.
mode-no-guess = Sans hasard
mode-no-guess-why = Chaque grille se démine par la seule logique.
mode-fair = Équitable
mode-fair-why = Un pari forcé est toujours sûr. Un pari inutile peut encore toucher une mine.
mode-strict = Strict
mode-strict-why = Un pari forcé est sûr, et un pari inutile perd toujours.
mode-strict-no-guess = Strict, sans hasard
mode-daily = Du jour
mode-race = Course
mode-together = Ensemble
mode-density = Densité
mode-no-guess-boards = Grilles sans hasard
mode-no-guess-boards-why = Aucun pari n’y est forcé, donc tout pari perd.
mode-ruling = Ce coup est peut-être un pari : il est en cours d’examen. Vos clics suivants attendent leur tour.
grade-title = Difficulté
grade-any = Toutes
grade-any-why = Une grille peut être facile, moyenne ou difficile.
grade-single = Facile
grade-single-why = Un chiffre à la fois suffit toujours.
grade-pair = Moyenne
grade-pair-why = Certains coups demandent deux chiffres à la fois.
grade-deep = Difficile
grade-deep-why = Certains coups demandent plusieurs chiffres, ou le compte des mines.

best-title = Meilleurs temps
best-kind =
    { $level } : { $columns } × { $rows }, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
    { $rule }
best-opening = Le premier clic ouvre une zone
best-safe = Premier clic sûr, comme en compétition
best-no-guess = Sans hasard, toute difficulté
best-single = Sans hasard, facile
best-pair = Sans hasard, moyenne
best-deep = Sans hasard, difficile
best-flag-assist = Drapeaux assistés
best-chord-assist = Ouverture assistée
best-both-assists = Drapeaux et ouverture assistés
best-daily =
    Grilles du jour
    Premiers essais, les récents d’abord
best-daily-assisted =
    Grilles du jour avec assistance
    Seul le premier essai figure ici
best-lost = perdue
best-abandoned = abandon
best-vacant = –
best-record = record
best-paused = avec pause
best-imported = importée
reset-title = Effacer les temps
reset-question = Effacer les meilleurs temps de tous les niveaux et modes ? Seule une sauvegarde antérieure pourra les rétablir.
practice-title = Entraînement

help-title = Comment jouer
help-goal = Ouvrez toutes les cases sans mine. Un chiffre dit combien des huit cases voisines en cachent une. Le premier clic est toujours sûr.
help-open = Ouvrir
help-open-how = Clic { $button }.
help-flag = Drapeau
help-flag-how = Clic { $button } pour marquer une mine.
help-chord = Chord
help-chord-how = Quand un chiffre a ses drapeaux, cliquez dessus pour ouvrir le reste. Les deux boutons, celui du milieu ou Maj + clic font de même.
help-hint-how = { $key }, puis de nouveau pour chaque ligne de la preuve.
help-new = Nouvelle
help-new-how = Le smiley, ou { $key }.
help-left = gauche
help-right = droit
help-keys-how = Tout le jeu peut se jouer au clavier.
help-tap-open-how = Touchez une case.
help-tap-flag-how = Maintenez, puis relâchez. Ou choisissez Drapeau en bas, puis touchez.
help-tap-chord-how = Quand un chiffre a ses drapeaux, touchez-le pour ouvrir le reste autour.
help-view = Vue
help-view-how = Glissez pour déplacer, pincez pour zoomer.
help-tap-new-how = Touchez le smiley.

about-title = À propos du Démineur
about-version = Démineur { $version }
about-licence = Logiciel libre sous licence MIT ou Apache 2.0, au choix.
about-credits = Réalisé avec Bevy. Les polices sont Noto Sans CJK et Source Sans, sous SIL Open Font License.

## Sizes

size-bad-columns = Une grille a de 1 à { $most } colonnes.
size-bad-rows = Une grille a de 1 à { $most } lignes.
size-bad-mines = Cette grille contient de 0 à { $most } { $most ->
    [one] mine
   *[other] mines
}.
size-bad-form = Une taille est beginner, intermediate, expert, master ou COLONNESxLIGNESxMINES, comme 30x16x99.
size-bad-shape = Une taille peut finir par :FORME ou :FORME:wrap. Les formes sont { $shapes }.
size-bad-wrap = À cette taille, cette forme ne peut pas être sans bords. Elle le peut avec { $columns } colonnes et { $rows } lignes.
shape-squares = Carrés
shape-hexagons = Hexagones
shape-triangles = Triangles
shape-pentagons = Pentagones
shape-octagons = Octogones
shape-snub = Mosaïque
shape-kites = Deltoïdes
shape-florets = Fleurs
shape-knight = Cavalier
shape-cross = Croix
shape-wrapped = { $shape }, sans bords
shape-squares-why = Un chiffre compte les mines des huit cases qui le touchent.
shape-hexagons-why = Un chiffre compte les mines des six cases qui le touchent.
shape-triangles-why = Un chiffre compte les mines des douze cases qui le touchent, même par un coin.
shape-pentagons-why = Un chiffre compte les mines des sept cases qui le touchent, même par un coin.
shape-octagons-why = Un chiffre compte les mines des cases qui le touchent : huit pour un octogone, quatre pour un carré.
shape-snub-why = Un chiffre compte les mines des cases qui le touchent, même par un coin : douze pour un carré, neuf pour un triangle.
shape-kites-why = Un chiffre compte les mines des neuf cases qui le touchent, même par un coin.
shape-florets-why = Un chiffre compte les mines des huit cases qui le touchent, même par un coin.
shape-knight-why = Un chiffre compte les mines des huit cases à un saut de cavalier, et d’aucune qui le touche.
shape-cross-why = Un chiffre compte les mines sur deux cases dans chaque direction : haut, bas, gauche et droite.
wrap-title = Sans bords
wrap-why = Les bords opposés se rejoignent. Les cases pâles sont des copies de l’autre bord.
setting-counted = Montrer les cases comptées
setting-counted-why = Pointez un chiffre pour voir les cases qu’il compte.
counted-everywhere = Toujours
counted-on-shapes = Sur les autres formes
counted-where-apart = Cavalier et Croix

## Storage

store-file-damaged = Le fichier { $file } était endommagé : le jeu a utilisé son autre copie.
store-file-missing = Le fichier { $file } manquait : le jeu a utilisé son autre copie.
store-nothing-lost = Aucun résultat ni replay n’a été perdu.
store-lost = Résultats et autres entrées perdus : { $entries }. Replays perdus : { $replays }.
store-both-damaged = Les deux copies de vos résultats étaient endommagées, il peut donc en manquer. Parties lisibles : { $games }.
store-damaged-kept = Le fichier endommagé est conservé sous « { $place } ».
store-old-damaged = Les données d’une version antérieure sont endommagées : des résultats peuvent manquer ou être faux. Elles restent telles quelles. Parties lisibles : { $games }.
store-old-results-lost = Jusqu’à { $count } { $count ->
    [one] résultat n’a pas pu être lu
   *[other] résultats n’ont pas pu être lus
}.
store-old-replays-lost = Replays illisibles : { $count }.
store-old-games-lost = Parties en cours illisibles : { $count }.
store-restore-advice = Si vous avez une sauvegarde, restaurez-la pour retrouver son contenu.
store-none = Le dossier « { $place } » ne contient aucune donnée de ce jeu.
store-game-damaged = Une partie en cours était illisible. Elle a été mise de côté, intacte, dans le stockage.
store-moves-lost = Une partie en cours a perdu ses derniers coups et leur temps, car leurs deux copies étaient endommagées.
store-unusable-settings = Ces réglages avaient des valeurs inconnues de cette version et ont repris leur valeur par défaut : { $names }.
store-newer = Certaines données viennent d’une version plus récente du jeu. Elles restent telles quelles : cette version ne les affiche ni ne les modifie.
store-not-saving = Vous pouvez jouer, mais les réglages et les records ne sont pas enregistrés. { $cause }
store-failed = Impossible d’écrire dans le dossier « { $place } » : { $cause }.
store-unreadable = Impossible de lire le dossier « { $place } » : { $cause }.
store-locked = Un autre programme bloque le stockage.
store-no-resume = Cette partie ne peut pas être enregistrée, car le stockage est plein ou inaccessible. Fermer la fenêtre y mettrait fin.
unfinished-title = Parties en cours
unfinished-waits = Votre autre partie attend dans Partie > Fichiers > Parties en cours.
unfinished-none = Aucune autre partie n’attend.
unfinished-why = Une partie attend ici, aussi longtemps que vous voulez, quand vous fermez sa fenêtre ou en reprenez une autre.
unfinished-page = Page { $page } sur { $pages }
unfinished-size = { $columns } × { $rows }
unfinished-daily = Grille du { $date }
unfinished-state = { $time } · { $date }
unfinished-gone = Une autre fenêtre a repris cette partie.
store-no-folder = Il n’y a pas de dossier personnel. Indiquez-en un autre avec --data-dir.

## Starting

start-bad-size = Impossible de jouer « { $size } ». { $cause }
start-bad-language = Le jeu n’a pas la langue « { $tag } ». Il a { $tags }.
start-bad-messages = Ce fichier de messages a une erreur à la ligne { $line }.
start-no-display = Aucun affichage trouvé. Lancez le jeu depuis une session graphique ; sous Linux, DISPLAY ou WAYLAND_DISPLAY doit en désigner une active.
start-no-graphics = Le jeu ne peut rien afficher sur cette machine. Voici ce qu’il a essayé :
    { $causes }
    Mettez à jour le pilote graphique. Sous Debian ou Ubuntu, installez libvulkan1 et mesa-vulkan-drivers.
start-no-driver = aucun pilote trouvé.
start-no-frame = impossible de dessiner dans la fenêtre. La cause est dans le fichier log.txt du dossier de données.
start-no-restart = Le pilote graphique a échoué ({ $failure }), et le jeu n’a pas pu redémarrer : { $cause }. Votre partie est enregistrée.
start-no-library = La bibliothèque système { $library } manque. Sous Debian ou Ubuntu, installez libxkbcommon-x11-0, libxcursor1, libxi6 et libxrandr2.

file-refused = Impossible d’ouvrir { $file }. { $cause }
file-missing = Ce fichier n’existe pas.
file-not-a-file = C’est un dossier ou un périphérique, pas un fichier.
file-unreadable = Il est illisible : { $cause }
file-unknown-kind = Ce n’est ni une sauvegarde ni une image PNG, JPEG ou WebP. Le nom d’une grille finit par .mbf, .abf, .board ou .txt, celui d’une position par .mine, et celui d’un replay par .avf, .rmv, .mvf, .evf ou .rawvf.
file-not-a-replay = Son nom ne finit pas par .avf, .rmv, .mvf, .evf ou .rawvf.
file-cut = Il est tronqué.
file-too-long = Il dépasse { $most } Mo.
file-misnamed = Il n’est pas du type que son nom indique.
file-version = Il est dans la version { $version } de son format, que ce jeu ne connaît pas.
file-other-rules = La partie a été jouée avec des règles qui changent l’effet d’un clic.
file-bad-event = Il contient un événement du type inconnu { $code }.
file-bad-header = Il n’a pas de ligne « { $key }: » valide.
file-bad-line = La ligne { $line } n’est ni une ligne entière de la grille ni un événement entier.
file-mine-count = Il a plus ou moins de mines qu’il ne l’annonce.
file-too-big-to-write = Ce format accepte au plus 255 colonnes et 255 lignes.
file-needs-squares = { $format } n’accepte que des grilles de carrés avec bords. Forme de cette grille : { $shape }.
file-too-long-to-write = Cette partie est trop longue pour un fichier de ce format.
file-not-written = Impossible d’écrire { $file } : { $cause }
file-is-store = Impossible d’écrire { $file } : il contient les données du jeu. Choisissez un autre nom.
replace-refused = { $file } n’a pas été remplacé.
replace-other-kind = Il est d’un autre type que le fichier à écrire.
replace-unreadable = C’est peut-être une sauvegarde avec des parties absentes du dossier de données.
replace-fuller = C’est une sauvegarde plus complète que le dossier de données. Parties qui seraient perdues : { $games }. Replays : { $replays }. Leçons et énigmes : { $training }.
replace-fuller-table = Ce tableau a des parties ou des colonnes qui manqueraient au nouveau.
replace-same-file = --back-up et --csv désignent le même fichier.
replace-by-force = Vérifiez les noms du fichier et du dossier de données, ou ajoutez --force pour le remplacer quand même.
replace-other-name = Choisissez un autre nom, ou restaurez d’abord cette sauvegarde.
file-stopped = Vous avez arrêté l’opération : aucun fichier n’a été écrit ni modifié.
csv-saved = L’historique est enregistré sous { $file }. Parties : { $games }.
file-no-dialog = Le système n’a pas affiché de sélecteur de fichiers. Sous Linux, installez xdg-desktop-portal ou zenity.
save-title = Enregistrer cette partie
save-evf = Replay
save-evf-why = S’ouvre ici et dans les programmes des autres joueurs.
save-rawvf = Replay en texte
save-rawvf-why = Pour les scripts et les outils d’analyse.
save-board = Grille seule
save-board-why = Les mines, sans les coups.
button-save-as = En .{ $extension }
backup-not-one = Ce n’est pas une sauvegarde de ce jeu, ou elle est endommagée.
backup-damaged = La sauvegarde est endommagée vers l’octet { $position } : rien n’a été restauré.
backup-newer = La sauvegarde vient d’une version plus récente du jeu.
backup-part-too-long = Un élément de la sauvegarde dépasse { $most } Mo : rien n’a été restauré.
backup-too-deep = Un élément de la sauvegarde a plus de { $most } niveaux d’imbrication : rien n’a été restauré.
backup-too-many-objects = Un élément de la sauvegarde a plus de { $most } objets : rien n’a été restauré.
backup-too-many-values = Un élément de la sauvegarde a plus de { $most } valeurs : rien n’a été restauré.
backup-too-many-entries = La sauvegarde a plus de { $most } entrées ou replays : rien n’a été restauré.
backup-history-too-long = Son historique dépasse { $most } Mo sans les replays : rien n’a été restauré.
backup-title = Sauvegarde en cours
backup-play-on = Vous pouvez continuer à jouer.
backup-saved = La sauvegarde est enregistrée sous { $file }.
backup-counts = Parties : { $games }. Replays : { $replays }.
backup-without-store = Le stockage était illisible : la sauvegarde ne contient peut-être que ce que cette fenêtre avait en mémoire.
restore-title = Restauration
restore-done = La restauration est terminée. Parties ajoutées : { $games }. Replays ajoutés : { $replays }.
restore-training = Leçons et énigmes ajoutées : { $count }.
restore-unknown-entries = { $count ->
    [one] Cette version ne comprend pas { $count } entrée et la garde intacte pour une version plus récente.
   *[other] Cette version ne comprend pas { $count } entrées et les garde intactes pour une version plus récente.
}
restore-damaged-replays = { $count ->
    [one] { $count } replay de la sauvegarde est endommagé et a été ignoré.
   *[other] { $count } replays de la sauvegarde sont endommagés et ont été ignorés.
}
restore-unusable-settings = { $count ->
    [one] { $count } réglage a une valeur inconnue de cette version et a été ignoré.
   *[other] { $count } réglages ont des valeurs inconnues de cette version et ont été ignorés.
}
restore-damaged-skin = Le skin de la sauvegarde est endommagé et a été ignoré.
restore-stopped = Vous avez arrêté la restauration. Ce qu’elle a ajouté reste, et restaurer de nouveau le même fichier la terminera.
restore-unfinished = La restauration n’a pas pu aboutir. { $cause } Restaurer de nouveau le même fichier la fera reprendre là.
import-title = Import en cours
import-progress = Fichier { $done } sur { $files }.
import-done = Import
import-players = Joueurs importés
import-players-why = Indiquez les joueurs dont les parties comptent pour vos records.
import-sources = Importer des replays
import-sources-why = Ajoutez à l’historique vos parties d’autres programmes. Vous pouvez aussi les déposer sur la fenêtre.
import-folder = Un dossier
import-folder-why = Tous ses replays, sous-dossiers compris.
import-files = Des fichiers
import-files-why = AVF, RMV, MVF, EVF ou RAWVF.
button-folder = Dossier...
button-files = Fichiers...
import-added = { $games } { $games ->
    [one] partie ajoutée
   *[other] parties ajoutées
} à l’historique.
import-repeated = { $games } { $games ->
    [one] y était
   *[other] y étaient
} déjà.
import-not-saving = L’import s’est arrêté, car rien ne peut être enregistré. Une fois le problème réglé, réimportez les mêmes fichiers pour le terminer.
import-stopped = Vous avez arrêté l’import. Réimportez les mêmes fichiers pour le terminer.
import-skipped = { $files } { $files ->
    [one] fichier a été ignoré :
   *[other] fichiers ont été ignorés, dont
} { $file }. { $cause }
import-no-move = Aucune case n’y a été ouverte.
import-nothing = Aucun replay n’a pu être lu.
import-whose = Qui êtes-vous parmi ces joueurs ? Seules vos parties comptent pour les records et les graphiques.
button-more-names = Plus de noms
import-own = { $games } { $games ->
    [one] partie, comptée comme la vôtre
   *[other] parties, comptées comme les vôtres
}
import-not-own = { $games } { $games ->
    [one] partie, non comptée comme la vôtre
   *[other] parties, non comptées comme les vôtres
}
import-claimed = Elles comptent comme vos propres parties.
import-not-claimed = Pour les compter comme les vôtres, ajoutez --as-mine, ou choisissez votre nom dans Partie > Fichiers > Importer des replays.
file-wrong-length = Il fait { $actual } { $actual ->
    [one] octet
   *[other] octets
}, alors que son en-tête en annonce { $expected }.
file-mine-off-board = La mine en colonne { $column }, ligne { $row } (à partir de 0) est hors de la grille.
file-mine-repeated = La mine en colonne { $column }, ligne { $row } (à partir de 0) figure deux fois.

## The web

web-storage-off = Ce navigateur ne laisse la page rien enregistrer.
web-storage-full = Le stockage du navigateur pour ce site est plein. Rien n’a été supprimé. Faites une sauvegarde et libérez de la place sur cet appareil.
web-storage-failed = Le stockage du navigateur a échoué ({ $cause }). Essayez de recharger la page.
web-backup-handed-over = Votre navigateur télécharge la sauvegarde.
web-risk-title = Protégez vos records
web-risk = Ce navigateur peut effacer vos records s’il manque de place ou après une semaine d’absence. Une sauvegarde les protège.
web-risk-back-up = Sauvegarder
web-home-risk = Ce navigateur efface vos records après une semaine d’absence. Le jeu les garde pour de bon si vous l’ajoutez à l’écran d’accueil.
web-home-show-steps = Voir comment
web-home-title = Garder vos records sur l’appareil
web-home-why = Une app sur l’écran d’accueil garde ses records pour de bon, mais démarre sans aucun. Voici comment y transférer les vôtres.
web-home-back-up = 1. Touchez Sauvegarder. Le fichier va dans Téléchargements.
web-home-install = 2. Touchez le bouton Partager du navigateur, puis Sur l’écran d’accueil.
web-home-restore = 3. Ouvrez le jeu depuis cet écran, touchez Restaurer et choisissez le fichier.
web-home-empty-title = Déjà joué dans le navigateur ?
web-home-empty = Cette app a ses propres records. Pour y mettre les vôtres, faites une sauvegarde dans le navigateur et restaurez-la ici.
web-home-restore-now = Restaurer
web-bad-seed = « { $seed } » n’est pas une graine. Une graine est un nombre entier de 0 à { $most }.
web-no-language = Impossible de télécharger la langue { $language }. Le jeu réessaiera au prochain démarrage.
web-copy-by-hand = Copiez ceci :
web-paste-by-hand = Collez le code ou le lien d’une grille :
web-role-button = bouton
web-role-field = champ
web-role-menu = menu
web-role-dialog = dialogue
page-title = Démineur
page-description = Le grand classique, avec des grilles sans hasard, un coach qui vous apprend à jouer et des courses entre amis.
page-loading = Chargement du jeu
page-no-webgl = Ce jeu a besoin de WebGL2, absent ou désactivé dans ce navigateur. Activez l’accélération matérielle ou essayez un autre navigateur.
page-no-download = Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion et réessayez.
page-stopped = Le jeu s’est arrêté. Vos records enregistrés sont intacts.
page-retry = Réessayer
page-no-script = Ce jeu a besoin de JavaScript.

## Sharing and dealing

share-too-big = Cette grille est trop grande pour être partagée : son code dépasserait { $most } caractères.
share-pttacg-too-big = Cette grille est trop grande pour un lien PTTACG, limité à { $most } colonnes et { $most } lignes.
share-not-a-code = Ce n’est ni le code ni le lien d’une grille.
share-unknown = Ce n’est pas une grille. Le jeu lit ses propres codes et liens, les liens PTTACG, les identifiants Tatham, les fichiers .board, les grilles de * et de points, le MBF en hexadécimal, les positions .mine et les captures d’écran.
share-only-a-number = Cela ne contient que le numéro d’une partie, sans ses mines : impossible de la jouer ici.
share-bad-pttacg = Le lien PTTACG est tronqué ou mal saisi.
share-bad-tatham = L’identifiant Tatham est tronqué ou mal saisi.
share-bad-board-file = Le fichier .board est tronqué, ou ses chiffres ne correspondent pas à ses mines.
share-bad-row = La ligne { $line } n’est pas une ligne entière de la grille.
share-bad-hex = Ces octets en hexadécimal ne sont pas une grille MBF.
share-damaged = Le code de la grille est tronqué ou mal saisi.
share-newer = Le code de la grille vient d’une version plus récente du jeu.
share-too-long = C’est trop long pour un code de grille, qui a au plus { $most } caractères.
clipboard-failed = Le presse-papiers est inutilisable : { $cause }
deal-title = Pose des mines
deal-working = Recherche d’une grille sans hasard...
deal-too-dense = Une grille sans hasard doit ouvrir une zone. Depuis cette case, il y a place pour au plus { $most } { $most ->
    [one] mine
   *[other] mines
}.
deal-try-corner = Une grille sans hasard doit ouvrir une zone, et depuis cette case il reste trop peu de place pour les mines. Un coin conviendrait.
deal-not-found = Aucune grille sans hasard de cette taille et de cette difficulté n’a été trouvée. Mettez moins de mines, ou changez de difficulté ou de mode dans Partie > Choisir une partie.

## The coach

percent = { $percent } %
button-close = Fermer
button-why = Pourquoi ?
button-play = Jouer
button-next-line = Suite
button-done = Terminé
button-undo = Annuler
button-retry = Rejouer
button-stop = Arrêter
coach-thinking = Réflexion...
coach-playing = Le solveur joue
coach-your-move = À vous de jouer.
button-hint = Indice
button-next-hint = Autre indice
button-odds = Risques
odds-not-yet = Les risques s’affichent après votre premier clic.
odds-untouched = Chaque case sans valeur : { $risk }.
odds-all-shown = Chaque case fermée affiche son propre risque.
odds-wrong-flags = Les chiffres contredisent { $flags ->
    [one] le drapeau encadré
   *[other] les { $flags } drapeaux encadrés
} en orange.
odds-legend = Une valeur est le risque de mine. Une coche marque une case sûre, une croix une mine.

hint-opening = Le premier clic est sûr. La case cochée est un bon point de départ.
toast-guess-needs-button = Ce coup est un pari. Choisissez « Jouer » pour le tenter.
hint-wrong-flag = Les chiffres montrent que le drapeau signalé est faux.
hint-look = Regardez { $numbers }.
hint-look-total = Comptez les mines restantes et regardez { $numbers }.
hint-look-total-alone = Comptez les mines restantes.
hint-one-number = ce { $number }
hint-several-numbers = les { $numbers ->
    [2] deux
    [3] trois
    [4] quatre
   *[other] { $numbers }
} chiffres marqués
hint-nothing-provable = Aucune case ne peut être prouvée sûre.
hint-too-hard = Cette position est trop complexe pour un calcul complet : ces risques sont des estimations.
hint-only-estimates = D’après cette position, aucune case n’est forcément sûre. Les risques ne sont que des estimations.
hint-best-guess = Le meilleur pari est la case entourée, avec un risque de { $risk }.
hint-guess-is-safe = Dans ce mode, un pari forcé est sûr.
hint-not-safest = La plus sûre est à { $least }, mais { $why }.
guess-fifty-fifty = ce 50/50 ne pourra jamais être résolu, et le tenter maintenant peut aider ailleurs
guess-look-ahead = celle-ci a plus de chances de mener ensuite à un coup sûr
guess-end-game = celle-ci gagne dans davantage de fins possibles

verdict-chord = { $flags ->
    [one] Le drapeau signalé était faux
   *[other] Les drapeaux signalés étaient faux
}, et le clic sur le chiffre a donc ouvert une mine.
verdict-provable = Les chiffres montraient que cette case était une mine.
verdict-needless = Ce pari avait un risque de { $risk } et il était inutile : { $cells ->
    [one] la case cochée était forcément sûre
   *[other] les cases cochées étaient forcément sûres
}.
verdict-bad-luck = Pas de chance.
verdict-nothing-provable = Aucune case ne pouvait être prouvée sûre.
verdict-fifty-fifty = C’était un vrai 50/50, qu’aucun autre coup n’aurait pu trancher.
verdict-sealed = Les cases délimitées étaient isolées : aucun autre coup ne pouvait y aider.
verdict-best-guess = C’était le meilleur pari, avec un risque de { $risk }. Bien choisi.
verdict-worse-guess = Ce pari avait un risque de { $risk }, contre seulement { $best } pour la case entourée.
verdict-unknown = Ce pari avait un risque d’environ { $risk }, dans une position trop complexe pour un calcul complet.

## Proofs

pattern-satisfied = Un chiffre complet
pattern-filled = Juste assez de cases
pattern-one-one = Le motif 1-1
pattern-one-two = Le motif 1-2
pattern-two-numbers = Deux chiffres
pattern-one-two-one = Le motif 1-2-1
pattern-one-two-two-one = Le motif 1-2-2-1
pattern-corner = Le motif du coin
pattern-group = Plusieurs chiffres
pattern-chain = Une chaîne
pattern-count = Compter les mines
pattern-cases = Et si ?
walk-premises = D’abord, les mines
walk-place = { $line } sur { $lines }
walk-then = alors { $line }
mines = { $mines } { $mines ->
    [one] mine
   *[other] mines
}
more-mines = { $mines } { $mines ->
    [one] autre mine
   *[other] autres mines
}
amount-exactly = exactement { $mines }
amount-at-most = au plus { $mines }
amount-at-least = au moins { $mines }
amount-bare = { $mines }
amount-own-mines = { $mines ->
    [one] son unique mine
   *[other] ses { $mines } mines
}
amount-last-mines = { $mines ->
    [one] sa dernière mine
   *[other] ses { $mines } dernières mines
}
amount-spelt = { $count ->
    [1] une
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] onze
    [12] douze
   *[other] { $count }
}
amount-only-cells = { $count ->
    [0] aucune case
    [one] qu’une case
   *[other] que { $figure } cases
}
amount-other-cells = { $count ->
    [one] une autre case
   *[other] { $figure } autres cases
}
walk-list-goes-on = { $first }, { $last }
walk-list-ends = { $first } et { $last }
walk-many-groups = ces { $figure } groupes
walk-touches = touche
walk-sees = voit
walk-reduced = { $number } { $touches } déjà { $has }, donc il agit comme un { $needs }.
walk-satisfied = { $number } { $digit ->
    [0] ne { $touches } aucune mine
    [one] a déjà sa mine
   *[other] a déjà toutes ses mines
}, donc { $found }.
walk-filled = { $number } demande { $needs } et n’a plus { $cells }. Donc { $found }.
walk-holds-all = { $number } { $touches } { $cells }. Appelons-les { $letter }. Elles contiennent { $own }.
walk-holds-rest = { $number } a encore { $cells }. Appelons-les { $letter }. Elles contiennent { $own }.
walk-holds-again = { $number } n’a plus que { $letter }, donc { $letter } contient { $own }.
walk-allows = { $number } { $touches } { $named }. Il demande seulement { $needs }, donc { $letter } en contient { $holds }.
walk-divides = { $number } doit trouver { $needs } parmi { $named } et { $others }.
walk-divides-again = { $number } doit trouver { $needs } dans { $groups }.
walk-divides-among-groups = { $number } doit trouver { $needs } parmi { $groups } et { $named }.
walk-divides-among-all = { $number } doit trouver { $needs } parmi { $groups }, { $named } et { $others }.
walk-passes = { $groups } { $listed ->
    [one] contient
   *[other] contiennent ensemble
} { $given }, ce qui en laisse { $holds } pour { $letter }.
walk-passes-from-cells = { $others ->
    [one] l’autre case contient au plus { $others } mine
   *[other] les autres cases contiennent au plus { $others } mines
}, ce qui en laisse { $holds } pour { $letter }.
walk-passes-from-all = { $groups } { $listed ->
    [one] contient
   *[other] contiennent ensemble
} { $given }, et { $others ->
    [one] l’autre case
   *[other] les autres cases
} au plus { $others }. Cela en laisse { $holds } pour { $letter }.
walk-weighs = { $number } demande { $needs }. Il { $touches } toutes les cases de { $groups }, qui { $listed ->
    [one] contient
   *[other] contiennent ensemble
} { $holds }.
walk-satisfied-by-groups = { $number } trouve { $count ->
    [one] la mine qu’il lui faut
   *[other] toutes les mines qu’il lui faut
} dans { $groups }, donc { $found }.
walk-filled-beyond-groups = hors de { $groups }, { $number } doit trouver { $mines } et n’a { $cells }. Donc { $found }.
walk-groups-full = { $number } demande encore { $mines }{ $listed ->
    [one] {" "}et n’a plus que { $groups }
   *[other] , le maximum possible dans { $groups }
}. Donc { $settled }.
walk-groups-full-by-total = cela laisse { $mines }, le maximum possible dans { $groups }. Donc { $settled }.
walk-groups-capped = une mine de plus dans { $groups } serait de trop pour { $number }. Donc { $settled }.
walk-groups-capped-by-total = une mine de plus dans { $groups } serait de trop pour la grille. Donc { $settled }.
walk-settled = { $groups } { $listed ->
    [one] en contient
   *[other] en contiennent chacun
} exactement { $each }
walk-all-settled = chaque groupe en contient exactement { $each }
walk-suppose = hypothèse : { $found }.
walk-suppose-too = hypothèse de plus : { $found }.
walk-too-many = mais alors { $number } { $touches } { $mines }, ce qui est trop.
walk-too-many-in-groups = mais alors { $number } a au moins { $mines }, ce qui est trop.
walk-too-few = mais alors { $number } demande { $needs } et n’a plus { $cells }.
walk-too-few-beyond-groups = mais alors, hors de { $groups }, { $number } doit trouver { $mines } et n’a { $cells }.
walk-refuted = l’hypothèse est donc impossible, et { $found }.
walk-refuted-within = la dernière hypothèse est donc impossible, et { $found }.
walk-likewise = par le même raisonnement, { $found }.
walk-mines-left = { $left ->
    [0] toutes les mines sont trouvées
    [one] il reste 1 mine à trouver
   *[other] il reste { $left } mines à trouver
}.
walk-groups-hold = ensemble, { $groups } contiennent { $holds }.
walk-none-left = donc { $found }.
walk-total-used-up = { $left ->
    [one] la dernière mine est
    [2] les 2 dernières mines sont toutes deux
   *[other] les { $left } dernières mines sont toutes
} dans { $groups }, donc { $found }.
walk-no-more-cells = il n’y a pas plus de cases que cela, donc { $found }.
walk-total-fills = hors de { $groups }, il faut encore { $count } { $count ->
    [one] mine
   *[other] mines
} et il ne reste { $cells }. Donc { $found }.
walk-total-exceeded = mais alors la grille contient plus de mines qu’elle ne devrait.
walk-total-exceeded-by-groups = mais alors il y a plus de mines dans { $groups } qu’il n’en reste.
walk-total-unmet = mais la grille n’a plus { $cells }, ce qui ne suffit pas.
walk-total-unmet-beyond-groups = mais alors, hors de { $groups }, il faut { $mines } et la grille n’a { $cells }.
walk-numbers-and-total = { $numbers } et le total des mines
walk-few-layouts = il n’y a pas de preuve courte. Mais { $clues } ne permettent { $layouts ->
    [one] qu’une disposition
   *[other] que { $layouts } dispositions
} des mines.
walk-many-layouts = il n’y a pas de preuve courte. Il faut essayer chaque disposition compatible avec { $clues }.
walk-layout = { $shown } est la disposition { $ordinal }.
walk-layouts-agree = dans toutes les dispositions possibles, { $found }.
pictured-number = ce { $digit }
pictured-numbers = les chiffres marqués
pictured-covered-cells = { $figure } cases fermées
pictured-cells = { $figure } cases
pictured-new-group = les { $figure } cases marquées { $letter }
pictured-layout = ceci
pictured-are-safe = { $cells ->
   *[other] est sûre
}
pictured-are-mines = { $cells ->
   *[other] est une mine
}
pictured-covered = toute case fermée de ce chiffre { $are }
pictured-other = toute autre case de ce chiffre { $are }
pictured-dashed = la case en pointillés { $are }
pictured-newly-dashed = la nouvelle case en pointillés { $are }
pictured-newly-marked = toute case nouvellement marquée { $are }
pictured-ticked = toute case cochée { $are }
pictured-crossed = toute case marquée d’une croix { $are }
pictured-ticked-and-crossed = une coche marque une case sûre et une croix une mine
pictured-last-cells = { $cells ->
    [one] cette case est une mine
    [2] les deux sont des mines
   *[other] toutes sont des mines
}
pictured-all-others = toutes les autres cases fermées sont sûres
pictured-each = chacune est une mine

## The analysis board

analysis-title = Analyse
analysis-size-title = Taille, forme et mines
analysis-ask = Pourquoi ?
analysis-how-to-ask = Choisissez une case pour voir pourquoi, ou une tuile pour modifier la grille.
analysis-how-to-edit = Chaque case choisie reçoit cette tuile. La tuile « ? » demande pourquoi.
analysis-proved = { $safe ->
    [0] Aucune case n’est prouvée sûre
    [one] 1 case est sûre
   *[other] { $safe } cases sont sûres
}{ $mines ->
    [0] {""}
    [one] , et 1 est une mine
   *[other] , et { $mines } sont des mines
}.
analysis-cleared = Toutes les cases sûres sont ouvertes.
analysis-not-proved = Seule une case avec une coche ou une croix a une preuve.
analysis-cannot-draw = Cette position est trop complexe pour y poser des mines : elle n’est pas jouable.
button-size = Taille...
misfit-too-great = Le chiffre marqué ({ $place }) a trop peu de cases fermées autour de lui.
misfit-conflict = { $numbers ->
    [one] Aucune disposition des mines ne convient au chiffre marqué
   *[other] Les { $numbers } chiffres marqués ne peuvent pas tous être justes
} ({ $place }).
misfit-too-few-mines = Ces chiffres demandent un total d’au moins { $least }. Le total est-il juste ?
misfit-too-many-mines = Cette grille admet un total d’au plus { $most }. Le total est-il juste ?
misfit-total = Aucune disposition ne convient à la fois à ces chiffres et à ce nombre de mines. Le total est-il juste ?
total-title = Mines et bords
total-mines = Total des mines
total-how = Laissez vide si vous l’ignorez. La plupart des jeux ne comptent que les mines restantes : ajoutez les drapeaux à leur compteur.
total-goes-on = La grille peut continuer au-delà de ces bords :
total-unknown = Le total des mines est inconnu : les risques sont des estimations.
total-cut = La grille peut continuer ({ $edges }) : les chiffres de la coupure ne prouvent rien.
total-edges = { $first }, { $next }
total-offer = A-t-elle { $mines } { $mines ->
    [one] mine
   *[other] mines
} en tout ?
total-known = Elle a { $mines } { $mines ->
    [one] mine
   *[other] mines
} en tout.
button-set-total = Mines...
button-yes = Oui
edge-left = gauche
edge-right = droite
edge-top = haut
edge-bottom = bas

## Screenshots

picture-reading = Lecture de l’image...
picture-title = Votre image
picture-size = { $columns } × { $rows } cases.
picture-doubts = { $cells ->
    [one] Une case, difficile à lire, est encadrée.
   *[other] { $cells } cases, difficiles à lire, sont encadrées.
}
picture-how-to-correct = Choisissez une case pour la corriger.
picture-which-tile = Choisissez la tuile que doit montrer la case encadrée en bleu.
picture-also-mended = { $cells ->
    [one] Une autre case identique est corrigée aussi.
   *[other] { $cells } autres cases identiques sont corrigées aussi.
}
picture-still-doubts = Cette preuve se fie aux cases encadrées, qui sont peut-être mal lues.
picture-misfit = Quelque chose ne va pas ici : comparez avec l’image.
picture-cut-proves-nothing = Aucune case de cet extrait n’est forcément sûre. Essayez une image de toute la grille, ou indiquez dans « Mines... » qu’elle est entière.
picture-won = Cette partie est finie : toutes les cases sûres sont ouvertes.
picture-lost = Cette partie est finie, car ses mines sont visibles. Elles comptent ici comme des cases fermées.
picture-too-large = L’image fait { $width } × { $height } pixels. Le maximum est de { $millions } { $millions ->
    [one] million
   *[other] millions
}, et de { $side } par côté.
picture-damaged = L’image est endommagée, ou d’un type impossible à décoder ici.
picture-other-kind = Ce n’est pas une image PNG, JPEG ou WebP.
button-show-picture = Voir l’image
button-find-safe = Trouver une case sûre
button-mark-corners = Mal cadrée ? Placer les coins
button-analyse-freely = Modifier et voir les risques
button-read-board = Lire
corners-title = Délimiter la grille
corners-no-board = Aucune grille de Démineur n’a été trouvée dans cette image.
corners-failed = Aucune grille n’a été trouvée entre ces coins.
corners-how = Marquez deux coins opposés de la grille. Vous pouvez faire glisser un repère.
corners-keys = Les flèches déplacent un repère, finement avec Maj. Espace passe à l’autre, et Entrée lit la grille.
position-no-size = Il manque une ligne avec la taille de la grille, comme 30x16x99.
position-bad-line = La ligne { $line } de la position est incorrecte. { $cause }
position-bad-cell = « { $found } » ne désigne aucune case. Une case est 0 à 8, H si elle est fermée, ou F pour un drapeau. Les formes à plus de voisines ont aussi 9, et A à C pour 10 à 12.
position-bad-row = Elle a { $found } { $found ->
    [one] case
   *[other] cases
}, et la grille a { $expected } { $expected ->
    [one] colonne
   *[other] colonnes
}.
position-missing-rows = La position a seulement { $found } { $found ->
    [one] ligne
   *[other] lignes
} sur { $expected }.

## Lessons

training-title = Exercices
learn-title = Leçons et énigmes
learn-lessons = Leçons
learn-puzzles = Énigmes
learn-progress = Progrès
welcome-title = Vous débutez ?
welcome-offer = Apprenez en une minute, ou lancez-vous.
button-teach-me = Apprendre
button-start = Lancer
button-again = Rejouer
button-choose = Choisir
button-practise = S’exercer
button-show-me = Montrer
button-show-again = Revoir la preuve
button-your-turn = À moi
button-go-on = Continuer
button-next-puzzle = Suivante
button-next-lesson = Leçon suivante
button-no-guessing = Jouer sans hasard
button-must-guess = Je dois parier
button-learn-pattern = Voir la leçon
how-by-left-button = cliquez dessus
how-by-right-button = faites un clic droit dessus
how-by-tapping = appuyez dessus
how-by-holding = laissez le doigt dessus, puis relâchez
how-by-key = placez-vous dessus et appuyez sur { $key }
first-open-title = Ouvrir une case
first-open = Certaines cases cachent une mine, et vous gagnez en ouvrant toutes les autres. La case cochée est sûre : { $how }.
first-flag-title = Marquer une mine
first-flag = Un chiffre compte les mines qui le touchent. Ce { $number } ne touche qu’une case fermée : c’est donc une mine. Pour y poser un drapeau, { $how }.
first-read-title = Lire un chiffre
first-read = Ce { $number } a déjà sa mine, donc l’autre case qu’il touche est sûre. Pour l’ouvrir, { $how }.
first-chord-title = En ouvrir plusieurs
first-chord = Ce { $number } a aussi son drapeau. Le chiffre lui-même peut alors ouvrir toutes ses autres cases d’un coup : { $how }.
first-slip = Cette étape demande un autre coup, le vôtre a donc été annulé.
first-slip-on-mine = Ouvrir cette mine ferait perdre la partie, le coup a donc été annulé.
first-win-title = À vous de gagner
first-win = Ouvrez de la même façon les cases sûres restantes. Le compteur en haut à gauche dit combien de mines n’ont pas encore de drapeau.
first-lost = Dans une vraie partie, ce serait fini. Annulez le coup et relisez les chiffres.
first-won = Une grille ordinaire oblige parfois à parier. Ce jeu a aussi des grilles qui se déminent toujours par la seule logique.
lessons-done = Vous avez terminé { $done } { $done ->
    [one] leçon
   *[other] leçons
} sur { $lessons }.
lesson-numbered = { $place }. { $name }
lesson-next = À suivre : { $name }
lesson-finished = { $place }. { $name } ✓
lesson-done = Leçon terminée
lesson-first-game = Votre première partie
lesson-reduction = Soustraire les drapeaux
lesson-fifty-fifty = Un vrai 50/50
lesson-safest-guess = Choisir son pari
idea-first-game = Ouvrez des cases, lisez un chiffre, marquez une mine et gagnez.
idea-filled = Quand un chiffre touche juste autant de cases fermées qu’il lui faut de mines, ce sont toutes des mines.
idea-satisfied = Quand un chiffre a toutes ses mines, toutes les autres cases autour de lui sont sûres.
idea-one-one = Si toutes les cases fermées d’un 1 touchent aussi un second 1, ils partagent une mine. Les autres cases du second 1 sont sûres.
idea-one-two = Un 2 ne peut trouver qu’une mine dans les cases qu’il partage avec un 1. S’il n’a qu’une autre case, c’est une mine.
idea-reduction = Soustrayez d’un chiffre ses drapeaux : un 3 avec deux drapeaux agit comme un 1. Les drapeaux cachent souvent des motifs.
idea-one-two-one = Le long d’un mur droit, 1-2-1 a ses mines face aux deux 1. La case face au 2 est sûre.
idea-one-two-two-one = Le long d’un mur droit, 1-2-2-1 a ses mines face aux deux 2. Les cases face aux 1 sont sûres.
idea-corner = Autour d’un coin, 1-3-1 fait de la case du coin une mine, et 2-2-2 la rend sûre.
idea-group = Deux chiffres peuvent chacun expliquer une part des mines d’un troisième. Additionnez ces parts et voyez ce qui reste.
idea-chain = Ce qu’un chiffre dit de quelques cases peut se transmettre au chiffre suivant, et ainsi de suite.
idea-cases = Supposez une mine sur une case et suivez ce que cela impose. Si un chiffre est contredit, la case est sûre.
idea-count = Vers la fin, le compteur vous renseigne aussi. Si les chiffres épuisent toutes les mines restantes, les autres cases sont sûres.
idea-fifty-fifty = Certaines paires de cases sont impossibles à départager. Pariez tout de suite sur l’une des deux : attendre ne sert à rien.
idea-safest-guess = Quand aucune case n’est prouvée sûre, certains paris restent bien moins risqués que d’autres.
example-pair = Les chiffres voisins de ces deux cases disent qu’exactement l’une d’elles est une mine.
example-one-way = La mine pourrait être placée ainsi, et tous les chiffres seraient justes.
example-other-way = L’inverse est tout aussi possible. Toute case que vous pourriez ouvrir touche soit les deux, soit aucune.
example-take-it = Attendre ne sert donc à rien. Pariez maintenant : si vous survivez, le nouveau chiffre peut vous aider ailleurs.
example-odds = Voici les risques. Un chiffre qui répartit une mine sur beaucoup de cases est un meilleur pari qu’un chiffre qui la concentre sur deux.
example-safest = Les cases entourées sont les plus sûres. Comparez toujours les cases voisines d’un chiffre à celles qui n’en touchent aucun.

## Puzzles

puzzle-title = Énigme
puzzles-rated = Énigmes cotées
puzzles-rated-why = Des motifs en tout genre, proches de votre cote de { $rating }. Un coup de chance compte comme un échec.
puzzles-rated-at-first = Des motifs en tout genre, les faciles d’abord. Un coup de chance compte comme un échec.
puzzles-one-pattern = Un seul motif
puzzles-one-pattern-why = Des énigmes cotées qui reposent toutes sur la même idée.
task-open-safe = Ouvrez une case que les chiffres prouvent sûre.
task-open-safe-if-any = Ouvrez une case forcément sûre, s’il y en a une.
task-flag-mine = Posez un drapeau sur une case qui est forcément une mine.
task-fifty-fifty = Deux cases sont ici impossibles à départager. Ouvrez-en une.
task-safest-guess = Aucune case n’est forcément sûre. Ouvrez l’une des moins risquées.
answer-right = Correct
answer-wrong = Raté
answer-proved = Les chiffres le prouvent.
answer-pattern = ({ $pattern })
answer-no-safe-cell = Aucune case n’est forcément sûre ici.
answer-good-guess = C’était le bon pari.
answer-unlucky = C’était le bon pari, même s’il a touché une mine cette fois.
answer-lucky = C’était de la chance : cela aurait pu être une mine.
answer-beside-the-point = Cette case est sûre, mais il faut ici trouver une mine.
answer-mine = C’était une mine.
answer-unproved-flag = Les chiffres ne prouvent pas de mine à cet endroit.
answer-overlooked = On peut prouver qu’une case est sûre.
answer-not-the-pair = Le 50/50 est dans les deux cases entourées.
answer-not-the-safest = Les cases entourées étaient plus sûres.
rating-yours = votre cote
rating-change = { $change } · difficulté { $puzzle }
rating-provisional = énigmes pour votre première cote
rating-unchanged = Avec un indice, cette énigme n’est pas cotée.
rush-title = Sprint
rush-why = Résolvez-en le plus possible en trois minutes. La difficulté monte, et tout s’arrête au troisième échec.
rush-record = Votre record est de { $solved }.
rush-record-before = Votre record précédent était de { $solved }.
rush-standing = au score · { $misses } { $misses ->
    [one] échec
   *[other] échecs
} sur { $allowed }
rush-over = Le sprint est fini
rush-solved = { $solved ->
    [one] énigme résolue
   *[other] énigmes résolues
}
rush-out-of-time = Le temps est écoulé.
rush-out-of-misses = C’était votre troisième échec.
button-retry-misses = Retenter vos échecs
mistakes-title = Vos erreurs
mistakes-why = Défaites évitables, paris inutiles et énigmes ratées reviennent jusqu’à ce que vous les maîtrisiez.
mistakes-none = Vous n’en avez pas encore.
mistakes-searching = Vos dernières parties sont en cours d’examen.
mistakes-counts = À revoir : { $due }. Plus tard : { $later }. Maîtrisées : { $mastered }.
mistakes-in-minutes = La prochaine revient dans { $minutes } min.
mistakes-in-hours = La prochaine revient dans { $hours } { $hours ->
    [one] heure
   *[other] heures
}.
mistakes-full = Aucune ne s’ajoutera avant que vous en maîtrisiez quelques-unes.
mistakes-left = { $due ->
    [0] Plus rien à revoir pour l’instant.
   *[other] Encore { $due } à revoir.
}
mistake-from-puzzle = Vous avez déjà raté cette énigme.
mistake-from-loss = Vous avez perdu une partie ici.
mistake-from-guess = Vous avez parié dans cette position lors d’une partie.
mistake-from-marked-guess = Lors d’une partie, vous avez parié sur la case marquée.
button-dismiss = Retirer
ask-dismiss = Cette erreur ne reviendrait plus comme énigme.
progress-none = Résolvez quelques énigmes, et cette page montrera votre cote et vos résultats par motif.
progress-provisional = Elle est encore provisoire.
progress-rating = Votre cote est de { $rating } après { $puzzles } { $puzzles ->
    [one] énigme
   *[other] énigmes
}.
progress-weakest = Ce motif est votre point faible.
progress-pattern = Motif
progress-solved = Résolues
progress-time = Temps type
progress-share = { $solved } sur { $tries } ({ $percent } %)
progress-no-safe-cell = Aucune case sûre
progress-how-rated = La cote d’une énigme est estimée d’après sa preuve, et non d’après les résultats d’autres joueurs.
button-quiz = Trouver de meilleurs coups
quiz-title = Trouvez un meilleur coup
quiz-guess = Le coup suivant était un pari inutile. Ouvrez plutôt une case forcément sûre.
quiz-mine = Le coup suivant a ouvert une mine qui pouvait se déduire. Marquez-la, ou ouvrez une case forcément sûre.
quiz-other-mine = C’est aussi une mine, mais pas celle qui a été touchée.
quiz-right = Correct, votre coup est prouvé. La partie a continué dans le cadre bleu.
quiz-wrong = La case choisie pourrait aussi être une mine. La partie a continué dans le cadre bleu.

## Statistics

figures-title = Statistiques
figures-values = Valeurs
figures-meanings = Définitions
figure-time = Temps
meaning-time = Du premier clic à la fin.
figure-bbbv = 3BV
meaning-bbbv = Le nombre de clics que demande la grille sans drapeaux. La première valeur compte ceux qui ont été faits.
figure-speed = 3BV/s
meaning-speed = Votre vitesse : les clics nécessaires faits par seconde.
figure-clicks = Clics
meaning-clicks = Clics gauches + clics droits + clics qui ouvrent autour d’un chiffre.
figure-ioe = IOE
meaning-ioe = Votre efficacité : les clics nécessaires faits pour chacun de vos clics.
figure-zini = ZiNi
figure-fewest = Clics minimum
figure-at-most = au plus { $clicks }
figure-cleared = Déminé
figure-click-rate = Clics/seconde
button-watch-fewest = Voir le minimum de clics
meaning-zini = Une estimation rapide du minimum de clics, que d’autres programmes utilisent aussi.
meaning-fewest = Le minimum de clics pour déminer cette grille, avec drapeaux et chords.
figure-effective = Clics utiles
meaning-effective = Vos clics qui ont ouvert une case ou marqué une mine.
figure-correctness = Précision
meaning-correctness = La part de vos clics qui ont été utiles.
figure-throughput = Rendement
meaning-throughput = Les clics nécessaires faits pour chaque clic utile.
figure-estimate = Estimation
meaning-estimate = Le temps que prend toute la grille à ce rythme.
figure-rqp = RQP
meaning-rqp = Le temps divisé par votre vitesse. Plus c’est bas, mieux c’est.
figure-stnb = STNB
meaning-stnb = Un score qui compare les parties des trois niveaux de compétition.
figure-openings = Ouvertures
meaning-openings = Les zones qui s’ouvrent d’un seul coup.
figure-islands = Îles
meaning-islands = Les groupes de chiffres qui ne touchent aucune de ces zones.
figure-path = Trajet
meaning-path = La distance parcourue par le pointeur, en pixels, pour des cases de 16 de large.

## History and replays

history-title = Historique
button-back-to-game = ‹ Retour
history-games = Parties
history-charts = Courbes
history-records = Records
history-played = Date
history-flags = Drapeaux
history-with-flags = Drapeaux
history-no-flags = Sans drapeau
history-named = { $name } { $value }
history-no-date = sans date
history-assisted = assistée
history-imported = Importée
history-imported-from = Importée : { $name }
history-won = Gagné
history-games-won = Gagnées
history-won-here = Gagné, hors imports
history-restarts = { $restarts } { $restarts ->
    [one] relance
   *[other] relances
}
history-scope = Ces valeurs concernent : { $kind }.
history-legend = Les lignes dorées sont des records, les grises ne comptent pas
history-meaning-bbbv = 3BV : les clics que demande une grille sans drapeaux
history-meaning-speed = 3BV/s : vos clics nécessaires par seconde
history-meaning-ioe = IOE : les clics nécessaires divisés par vos clics
history-lost = Perdu
history-lost-at = Perdu à { $percent } %
history-wins-and-losses = Victoires et défaites
history-best-time = Meilleur temps, { $level }
history-recent-mean = { $wins ->
    [one] Dernière victoire
   *[other] Moyenne des { $wins } dernières victoires
}
history-won-of = { $wins } sur { $games }
history-streak = Victoires de suite
history-streak-now = { $now }, record { $best }
history-nothing-yet = Vos parties figureront ici. Partie > Fichiers permet d’importer les replays d’autres programmes.
history-no-charts = Les courbes apparaissent après deux parties d’un même niveau. L’entraînement ne compte pas.
record-heading = Record
record-value = Meilleur
record-time = Temps
record-speed = Vitesse (3BV/s)
record-efficiency = Efficacité (IOE)
record-no-flags = Temps sans drapeaux
record-for-bbbv = Temps pour un 3BV de { $bbbv }
record-none = Votre première victoire établira les premiers records. L’entraînement ne compte pas.
history-level = Niveau
history-mode = Mode
history-result = Résultat
history-order = Tri
history-any-level = Tous niveaux
history-any-mode = Tous modes
history-any-result = Tous résultats
history-wins = Victoires
history-losses = Défaites
history-given-up = Abandon
history-unknown = { $count } { $count ->
    [one] autre entrée est gardée
   *[other] autres entrées sont gardées
} pour une version plus récente du jeu.
history-empty = Aucune partie ne correspond à ces filtres.
history-count = { $games } { $games ->
    [one] partie
   *[other] parties
}
chart-times = Temps des victoires, { $level }
chart-spread = Victoires par temps
chart-mean = moyenne sur { $wins }
chart-record = record
chart-bar = { $wins } { $wins ->
    [one] victoire
   *[other] victoires
} entre { $from } et { $to }
chart-win-rate = Réussite, { $games ->
    [one] dernière partie
   *[other] { $games } dernières parties
}
chart-speed = 3BV/s des victoires, { $level }
history-speed = Vitesse
history-time-went = { $games ->
    [one] Où est passé le temps dans votre dernière partie hors entraînement
   *[other] Où est passé le temps dans vos { $games } dernières parties
}
history-no-hesitations = Aucun motif ne vous a fait perdre beaucoup de temps.
history-pattern-cost = { $count ->
    [one] Cela vous a coûté { $time } en une hésitation.
   *[other] Cela vous a coûté { $time } en { $count } hésitations.
}
button-run = Lire
button-pause = Pause
button-speed = Vitesse
button-next-mark = Repère suivant
button-from-here = Jouer d’ici
replay-title = Replay
replay-time = { $time } / { $total } s
replay-speed = { $speed }×
replay-by = Partie de { $player }
replay-solution = Cette solution sait où sont les mines et ne pose un drapeau que s’il économise des clics.
replay-needless = Risques inutiles : { $count }
replay-forced = Paris forcés : { $count }
replay-wrong-flags = Drapeaux faux : { $count }
replay-hesitations = Coups longs à décider : { $count }
replay-wait = Ce coup vous a pris { $time }.
replay-sight = Le motif qui y menait était « { $pattern } ».
button-practise-pattern = Travailler ce motif
replay-no-marks = Aucun pari et aucun drapeau faux.
replay-reviewing = Recherche des paris et des drapeaux faux...
viewer-unproved-flag = Ce drapeau est sur une case sûre, et les chiffres ne permettaient pas de trancher.

## Keys

keys-title = Touches
keys-board = Sur la grille
keys-game = La partie
keys-coach = Le coach
keys-view = La vue
keys-fixed = Non modifiables
keys-choose = Choisissez une touche pour la changer.
keys-press = Appuyez sur une touche pour « { $usage } ». Suppr la retire, Échap annule.
keys-reserved = Cette touche n’est pas libre. Appuyez sur une autre, ou sur Échap.
keys-taken = { $key } ne sert plus à « { $usage } ».
keys-are-reset = Chaque touche a son rôle habituel.
keys-menus = Menus
keys-menus-how = F10 ou Alt, puis les flèches ou une lettre.
keys-dialogs = Dialogues et cartes
keys-dialogs-how = Tab, Entrée et Échap ; ← et → tournent les pages d’un dialogue.
keys-pan = Déplacer
keys-pan-how = Maj + une direction, Espace + glisser, ou la molette.
keys-zoom = Zoom
keys-zoom-how = Ctrl + la molette.
keys-region = Sélection
keys-region-how = Ctrl + glisser sélectionne plusieurs cases à la fois ; sur Mac, Cmd + glisser.
keys-replay = Replay
keys-replay-how = Espace lit, ← et → vont pas à pas, S liste les vitesses, M va au repère suivant et Entrée prend la main.
keys-proof = Preuves
keys-proof-how = La touche de l’indice montre la ligne suivante, et Retour arrière la précédente.
keys-analysis-how = 0 à 8 et Retour arrière choisissent une tuile et la posent au curseur. Q choisit la tuile qui demande pourquoi.
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-space = Espace
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
key-none = aucune
waiting = ...
usage-up = Haut
usage-down = Bas
usage-left = Gauche
usage-right = Droite
usage-region = Sélectionner des cases
usage-swap = Inverser ouvrir et drapeau
usage-status = Annoncer mines et temps
usage-keys = Cette liste de touches
usage-zoom-in = Zoom avant
usage-zoom-out = Zoom arrière
usage-full-screen = Plein écran

## Skins

skin-refused = { $folder } n’est pas un skin : le thème ne change pas. { $cause }
skin-missing = Il manque ces tuiles : { $tiles }.
skin-not-a-picture = { $tile } n’est pas une image PNG ou BMP complète.
skin-too-large = { $tile } dépasse { $most } pixels de côté.
skin-not-square = { $tile } fait { $width } × { $height } pixels, or une tuile est carrée.
skin-odd-size = La tuile { $tile } fait { $side } { $side ->
    [one] pixel
   *[other] pixels
} de côté, et les autres { $usual }.
skin-not-kept = Le skin ne durera que jusqu’à la fermeture du jeu, car aucune copie ne peut être enregistrée : { $cause }.
skin-gone = La copie enregistrée de votre skin manque ou est endommagée : le thème est donc Classique. Rechargez le skin pour le retrouver.

## For screen readers

speech-board = Grille de Démineur. Colonnes : { $columns }. Lignes : { $rows }. Mines : { $mines }. F10 ouvre les menus, et F1 l’aide.
speech-shape = Forme : { $shape }.
speech-place = ligne { $row }, colonne { $column }
speech-cell = { $tile }, { $place }.
speech-above = Au-dessus : { $cells }.
speech-left = À gauche : { $cells }.
speech-right = À droite : { $cells }.
speech-below = Au-dessous : { $cells }.
tile-empty = vide
tile-covered = fermée
tile-flag = drapeau
tile-question = point d’interrogation
tile-mine = mine
tile-exploded = mine explosée
tile-wrong-flag = drapeau faux
tile-proved-safe = prouvée sûre
tile-proved-mine = mine prouvée
tile-risk = risque de { $percent } %
tile-estimate = risque d’environ { $percent } %
speech-opened-one = Case ouverte : { $tile }.
speech-opened = { $cells } { $cells ->
    [one] case ouverte
   *[other] cases ouvertes
}.
speech-flagged = Drapeau posé. Mines restantes : { $left }.
speech-questioned = Point d’interrogation. Mines restantes : { $left }.
speech-unmarked = Marque retirée. Mines restantes : { $left }.
speech-undone = Coup annulé. Mines restantes : { $left }.
speech-nothing = Rien n’a changé.
speech-resumed = Partie reprise
speech-status = Mines restantes : { $left }. Secondes : { $seconds }.
speech-status-unknown = Le nombre de mines restantes est inconnu.
speech-number-at = { $digit } en { $place }
lit-numbers = Chiffres marqués : { $places }.
lit-outline = Cases délimitées : { $places }.
lit-group = Groupe { $letter } : { $places }.
lit-supposed-mines = En pointillés, comme mine : { $places }.
lit-supposed-safe = En pointillés, comme case sûre : { $places }.
lit-played = Prochaine ouverture : { $places }.
lit-impossible = Forcément faux : { $places }.
lit-satisfied = Chiffres complets : { $places }.
lit-doubtful = Difficile à lire : { $places }.
lit-safe = Avec une coche : { $places }.
lit-mines = Avec une croix : { $places }.
lit-guess = Avec un cercle : { $places }.
lit-wrong-flags = Drapeaux faux : { $places }.
speech-region = Sélection de { $columns } sur { $rows } cases
speech-ticked = coché
speech-on = activé
speech-off = désactivé
speech-list = ouvre une liste
speech-question = Entrée signifie « { $answer } », et Échap annule.
speech-step-back = Reculer d’un pas
speech-step-forward = Avancer d’un pas
speech-smaller = Plus petit
speech-larger = Plus grand
speech-unavailable = indisponible
speech-submenu = sous-menu
speech-previous-page = Page précédente
speech-next-page = Page suivante
