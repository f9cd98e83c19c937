# This text is model-written. CONTRIBUTING.md says how to correct it.

title = Campo Minado
title-practice = Campo Minado (treino)
title-no-guess = Campo Minado (sem chute)
title-fair = Campo Minado (justo)
title-strict = Campo Minado (rigoroso)
title-daily = Campo Minado (tabuleiro diário)
title-replay = Campo Minado (replay)
title-analysis = Campo Minado (análise)
title-training = Campo Minado (estudo)
title-campaign = Campo Minado (campanha)
title-room = Campo Minado (com amigos)
title-not-saving = Campo Minado (sem salvar)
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

menu-game = &Jogo
menu-options = &Opções
menu-coach = &Tutor
menu-help = &Ajuda
switch-open = Abrir
switch-flag = Marcar
item-new = &Novo
item-beginner = &Iniciante
item-intermediate = In&termediário
item-expert = &Especialista
item-choose-game = Esco&lher partida...
item-today = &Hoje...
item-friends = &Jogar com amigos...
item-share = Com&partilhar
item-files = &Arquivos
item-open = &Abrir replay, tabuleiro ou imagem...
item-import = &Importar replays...
item-save-game = &Salvar esta partida...
item-export-history = Exportar histórico como &CSV...
item-back-up = Fazer &backup de tudo...
item-restore = &Restaurar um backup...
item-history = Histórico e &recordes...
web-item-home-screen = &Manter recordes no aparelho...
item-unfinished = &Partidas inacabadas...
item-watch-this-game = R&ever esta partida
item-copy-link = Copiar tabuleiro como &link
item-copy-code = Copiar tabuleiro como &código
item-copy-pttacg = Copiar como link PTTAC&G
item-challenge = &Desafiar um amigo
item-copy-position = Copiar posição como &texto
item-paste = Colar tabuleiro ou ca&ptura
item-hint = &Dica
item-odds = &Risco de mina
item-ask-cell = Consultar uma &casa
item-draft = E&sboço
item-autoplay = &Ver o solucionador
item-explaining = &Explicando cada passo
item-slow = &Lento
item-fast = &Rápido
item-fastest = No &máximo
item-stop = &Parar
item-undo = Desfa&zer
item-retry = Repetir este &tabuleiro
item-unlock-aids = Des&bloquear as ajudas
item-learn = &Lições e problemas...
item-analysis = Tabuleiro de &análise
item-analyse-this = &Esta posição
item-analyse-empty = Um tabuleiro &vazio
item-analyse-last = A úl&tima analisada
item-analyse-pasted = &Colar posição ou captura
item-analyse-file = &Abrir um arquivo .mine...
item-analyse-total = &Minas e bordas...
item-read-picture = Ler uma ca&ptura de tela...
item-pause = Pa&usar
item-best-times = Melh&ores tempos...
item-statistics = Estatísti&cas...
item-exit = &Sair
item-settings = &Configurações...
item-flag-mode = &Inverter abrir e marcar
item-keys = &Teclas...
item-zoom-in = &Ampliar
item-zoom-out = &Reduzir
item-fit = A&justar o tabuleiro
item-full-screen = &Tela cheia
item-region-chord = &Abrir em volta dos números completos
item-region-flag = Pôr &bandeira nas minas evidentes
item-region-clear = Limpar as &marcas
item-how-to-play = &Como jogar
item-about = &Sobre o Campo Minado

## Cards

status-not-saving = Sem salvar
pause-title = Pausado
pause-click-or-press = Clique no tabuleiro ou aperte { $key } para continuar.
pause-tap = Toque no tabuleiro para continuar.
button-resume = Retomar
result-won = Você venceu
result-record = Novo recorde
result-lost = Pisou em uma mina
result-faster = { $time } a menos
result-slower = +{ $time }
result-tie = empate
result-cleared = { $percent }% limpo
result-saved = Salvo
result-best = Seu recorde é { $time }
result-streak = { $wins } vitórias seguidas
result-practice = Treino: sem recorde
result-paused = Esta partida foi pausada, então não vale recorde.
result-streak-ended = Isso encerra uma sequência de { $wins } vitórias.
result-counting-guesses = Contando seus chutes...
result-no-guesses = Você não deu nenhum chute.
result-lost-without-guess = Você não deu nenhum chute antes desta jogada.
result-guesses = Você deu { $guesses ->
        [1] 1 chute. A chance de sobreviver a ele
       *[other] { $guesses } chutes. A chance de sobreviver a todos
    } era de { $chance }.
result-guesses-ruled = Você deu { $guesses ->
        [1] 1 chute. No Clássico, a chance de sobreviver a ele
       *[other] { $guesses } chutes. No Clássico, a chance de sobreviver a todos
    } seria de { $chance }.
result-slim-chance = menos de 0,1%
result-unjudged = O tabuleiro era complexo demais para avaliar { $moves } das suas jogadas.
result-strict = No modo Rigoroso, um chute desnecessário sempre cai em uma mina.
result-difficulty = Dificuldade: { $grade }{ $steps ->
    [0] {"."}
    [1] , com um passo difícil, que exige mais de dois números.
   *[other] , com { $steps } passos difíceis, que exigem mais de dois números.
}
result-best-speed = É a sua melhor velocidade: { $figure } 3BV/s.
result-best-efficiency = É a sua melhor eficiência: um IOE de { $figure }.
result-best-no-flags = É o seu melhor tempo sem bandeiras.
result-best-for-bbbv = É o seu melhor tempo em um tabuleiro com 3BV de { $bbbv }.
button-challenge = Desafiar um amigo
challenge-title = Um desafio
challenge-friend = Seu amigo
challenge-start = { $name } venceu este tabuleiro em { $time }.
challenge-how = Comece pela casa com ✓ e ultrapasse a barra adversária.
challenge-won = Você fez melhor tempo
challenge-tied = Empate exato
challenge-lost = Seu amigo foi mais rápido
challenge-helped = Limpo, com ajuda
challenge-invitation = Copie esta mensagem inteira, abra o Campo Minado e escolha Jogo > Compartilhar > Colar. Você consegue bater meu tempo
challenge-link-copied = Link copiado. Envie a um amigo para ele disputar este tabuleiro com você.
challenge-code-copied = Código copiado. Envie a um amigo para ele colar no jogo e disputar com você.
live-title = Esta partida
pace-you = Você
pace-best = Seu recorde
pace-to-beat = Meta: { $time }
pace-level = Empate
pace-ahead = { $time } à frente
pace-behind = { $time } atrás
button-new-game = Novo jogo
button-review = Rever
button-details = Detalhes
button-all-figures = Mais dados
button-practise-mistake = Treinar seu erro
daily-title = Tabuleiro diário
daily-first-try = Todos recebem este tabuleiro em { $date } (UTC), e só a primeira tentativa registra tempo.
daily-again = Você já tentou o tabuleiro de { $date }, então agora é treino. Limpá-lo ainda mantém sua sequência.
daily-past = Este era o tabuleiro de { $date }. Você está jogando com atraso, então ele não soma à sua sequência.
daily-cleared = Tabuleiro diário limpo
daily-late = com atraso
daily-was-late = Jogado com atraso
daily-practice = treino
daily-streak = { $days ->
    [1] 1 dia de sequência
   *[other] { $days } dias seguidos
}
daily-share-title = Campo Minado, tabuleiro diário de { $date }
button-copy-result = Copiar resultado
toast-result-copied = Resultado copiado. Ele não revela nada.
known-title = Tabuleiro conhecido
known-start = Este tabuleiro já foi compartilhado ou jogado. Comece pela casa com ✓, como naquela partida.
known-no-start = As minas já estão postas, então até o primeiro clique pode cair em uma.
known-mines-may-move = As minas já estão postas, mas neste modo elas se movem quando um chute exige.
known-practice = Esta partida é treino e não vale recorde.
ask-practice-title = Continuar sem recorde?
ask-practice = Uma partida com ajuda, como dica, ver o risco ou desfazer, não vale recorde. A próxima volta a valer. Esta pergunta só aparece uma vez.
ask-analyse-in-game = Durante uma partida, analisar uma posição conta como ajuda, então esta partida não valeria recorde.
ask-try-title = Gastar a tentativa de hoje?
ask-spend-try = Só a primeira tentativa no tabuleiro diário registra tempo. Com isso ela viraria treino, e as seguintes não valem.
ask-end-try = Só a primeira tentativa no tabuleiro diário registra tempo. Um novo jogo a encerraria, e as seguintes não valem.
ask-give-up-title = Desistir da partida?
ask-end-waiting = Sua partida ainda está em espera, e isso a encerraria.
ask-end-for-import = Jogar esse tabuleiro encerraria sua partida atual.
ask-end-for-retry = Recomeçar este tabuleiro encerraria sua partida atual.
ask-end-long = Você já joga esta partida há muito tempo, e uma nova a encerraria.
button-give-up = Desistir

## Today

today-title = Hoje
today-days = { $days ->
    [1] 1 dia
   *[other] { $days } dias
}
today-in-a-row = de sequência.
today-best-run = Sua melhor sequência é de { $days ->
    [1] 1 dia
   *[other] { $days } dias
}.
today-untried = É de nível Intermediário e não exige chute. Só a primeira tentativa registra tempo.
today-unfinished = Sua primeira tentativa ainda não terminou.
today-tried = Sua primeira tentativa acabou, mas limpar o tabuleiro hoje ainda conta para a sequência.
today-cleared = Você o limpou em { $time }.
today-next-in-minutes = O próximo tabuleiro chega em { $minutes } min.
today-next-in-hours = O próximo tabuleiro chega em { $hours ->
    [1] 1 hora
   *[other] { $hours } horas
}.
today-calendar = Calendário
today-calendar-legend = Um dia preenchido é uma vitória, com estrela se foi de primeira e sem ajuda. Um relógio é uma vitória com atraso, e um ponto, um tabuleiro por limpar.
today-mistakes-due = { $due ->
    [0] Nenhum pendente
    [1] 1 pendente
   *[other] { $due } pendentes
}
today-mistakes-why = Suas derrotas evitáveis voltam como problemas.
today-played = Partidas de hoje
today-no-games = Nenhuma partida ainda
today-practice = { $games ->
    [1] 1 partida de treino
   *[other] { $games } partidas de treino
}
today-wins = { $wins ->
    [1] 1 vitória em { $games }
   *[other] { $wins } vitórias em { $games }
}
today-best = Melhor em { $level }: { $time }
speed-figure = { $speed } 3BV/s
button-history = Histórico
button-try-again = Tentar de novo
date-day = { $day ->
    [1] 1º
   *[other] { $day }
} de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
date-month = { $month ->
    [1] Janeiro
    [2] Fevereiro
    [3] Março
    [4] Abril
    [5] Maio
    [6] Junho
    [7] Julho
    [8] Agosto
    [9] Setembro
    [10] Outubro
    [11] Novembro
   *[12] Dezembro
} de { $year }
date-weekday = { $day ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
}
speech-previous-month = Mês anterior
speech-next-month = Próximo mês
speech-begun = começado
speech-cleared = limpo
speech-cleared-late = limpo com atraso
speech-starred = limpo com estrela

## Servers

server-ask-address = O endereço, como https://club.example. Deixe vazio para não usar nenhum.
server-bad-address = Isso não é um endereço de servidor. Ele deve ser como https://club.example ou http://192.168.1.5:8080.
server-nameless = Jogador { $number }
server-unreachable = O servidor { $host } não responde.
server-not-understood = O que responde em { $host } não é um servidor de Campo Minado.
refused-update-game = Este jogo é mais antigo que o servidor { $host }. Atualize o jogo ou recarregue a página.
refused-update-server = O servidor { $host } é mais antigo que este jogo. Peça a quem o administra que o atualize.
refused-too-much = O servidor recebeu pedidos demais da sua rede. Tente de novo em um minuto.
refused-too-slow = A conexão com o servidor está lenta demais.
refused-server-full = O servidor está cheio. Tente mais tarde.
refused-storage = O servidor não consegue salvar nada agora. O disco dele pode estar cheio.
refused-name = O servidor não aceita seu nome. Você pode mudá-lo nas configurações.
refused-unknown-player = O servidor não reconhece mais você ou sua tentativa. Na próxima, você entra como um novo jogador.
refused-no-room = Esta sala já fechou, ou o código está errado.
refused-room-full = A sala não tem vaga.
refused-removed = O anfitrião removeu você da sala.
refused-seat-taken = Você entrou nesta sala em outra janela ou aba. Cada aparelho tem uma só vaga.
refused-too-late = A sala mudou nesse meio-tempo, então isso não é mais possível.
refused-board = Uma sala precisa de um tabuleiro com alguma mina e com no máximo { $cells } casas.
refused-no-board = Não foi encontrado um tabuleiro sem chute deste tamanho. Tente outro número de minas.
refused-time = Seu relógio e o do servidor perderam a sincronia.
refused-too-many-moves = Uma partida em um servidor pode ter no máximo { $moves } jogadas.
refused-second-try = Outra tentativa sua já foi entregue para esse dia.
refused-not-found = O servidor não tem mais isso.
refused-other = O servidor recusou o que o jogo enviou. Um dos dois pode precisar de atualização.

## Rooms

room-friends-title = Jogar com amigos
room-no-server = Corridas e tabuleiros compartilhados precisam de um servidor. Cole o convite de um amigo, ou execute o minesweeper-server, que vem com o jogo, e digite o endereço dele.
room-ask-invitation = Um convite, um código de sala ou o endereço de um servidor
room-not-an-invitation = Isso não é um convite. Ele deve ser um link ou um código de sala, como K7QD-2M.
room-code-needs-server = Um código não diz em que servidor a sala está. Peça o link inteiro.
room-join-title = Entrar nesta sala?
room-join-host = O jogo vai se conectar a { $host }, que receberá seu nome e suas jogadas.
room-join-leaves = Você vai sair da sala em que está.
room-keep-server = Continuar usando este servidor
room-connecting = Conectando a { $host }...
room-reconnecting = Reconectando...
room-moves-count = Continue jogando. Suas jogadas serão enviadas quando a conexão voltar.
room-is-left = Você não está mais na sala.
room-title = Sala
room-name = Sala { $code }
room-invite-how = Envie este link aos seus amigos. Eles não precisam de conta nem de instalar nada.
room-only-local = Este link só funciona neste computador. Para convidar outras pessoas, acesse o servidor pelo endereço de rede deste computador.
room-game = Partida
room-board = Tabuleiro
room-match = Disputa
room-first-to = { $wins ->
    [1] Uma rodada
   *[other] Até { $wins } vitórias
}
room-race-rules = Todos recebem o mesmo tabuleiro, que não exige chute. O mais rápido vence a rodada, e uma mina elimina você.
room-together-rules = Vocês limpam juntos um tabuleiro que não exige chute. Uma mina encerra a partida para todos.
room-host-chooses = O anfitrião escolhe a partida.
room-players = Jogadores
room-host = Anfitrião
room-watches = Assistindo
room-away = Ausente
room-is-ready = Pronto
room-wins = { $wins ->
    [1] 1 vitória
   *[other] { $wins } vitórias
}
room-needs-two = Uma rodada precisa de dois jogadores.
room-waits-for-ready = A rodada começa quando todos estiverem prontos.
room-ask-remove = Remover { $name } da sala? Essa pessoa não poderá voltar.
room-ask-end-round = Encerrar a rodada para todos? Só quem já terminou poderá vencê-la.
room-ask-new-match = Isso começa uma nova disputa, e as vitórias de todos voltam a 0.
room-came = { $name } entrou.
room-went = { $name } saiu.
room-you-host = Agora você é o anfitrião.
room-game-changed = O anfitrião mudou a partida.
room-finished = { $name } terminou em { $time }.
room-round = Rodada { $number }
room-starts-in = Começa em { $seconds }...
room-out-at = fora { $share }
room-cells = { $cells ->
    [1] 1 casa
   *[other] { $cells } casas
}
room-place = Você ficou em { $place }º
room-you-are-out = Você está fora
room-idle-warning = Os outros estão esperando. Jogue logo, ou você fica de fora.
room-out-for-idling = Fora após dois minutos sem jogar
room-you-finished = Você terminou
room-time-pending = Seu tempo corre até o servidor receber suas jogadas.
room-servers-clock = pelo servidor
room-cleared-together = Limpo em equipe
room-hit-mine = { $name } pisou em uma mina
room-round-ended = O anfitrião encerrou a rodada
room-you-win-round = Você venceu a rodada.
room-wins-round = { $name } venceu a rodada.
room-you-win-match = Você venceu a disputa!
room-wins-match = { $name } venceu a disputa!
room-others-play = Os outros ainda estão jogando. Escolha um tabuleiro para assistir.
room-whose-board = Este é o tabuleiro de { $name }.
room-waits-for = Esperando { $names }.
room-ready-players = Prontos para a próxima rodada: { $names }.
room-you-watch = Você está assistindo a esta rodada.
room-round-goes-on = Há uma rodada em andamento.
room-still-in = Você ainda está nesta sala. A próxima rodada leva você de volta.
room-was-in = Você estava nesta sala em { $host } quando o jogo fechou.
ask-give-up-round = Você ficaria fora desta rodada.
toast-invitation-copied = Convite copiado.
button-paste-invitation = Colar
button-type-it = Digitar...
button-join = Entrar
button-join-other = Outra sala...
button-copy-invitation = Copiar convite
button-leave-room = Sair da sala
button-back-to-room = Voltar
button-room = Sala
button-ready = Pronto
button-rematch = Revanche
button-your-name = Seu nome...
button-only-watch = Só assistir
button-start-now = Começar já
button-end-round = Encerrar rodada
button-give-up-round = Desistir
button-remove = Remover
button-with-dialog = { $label }...

## The daily ranking

ranking-title = Ranking diário
ranking-today = Ranking de hoje
ranking-untried = Você tem uma tentativa para o ranking, sem ajudas nem pausa. O relógio começa quando você aperta Jogar.
ranking-running = Sua tentativa para o ranking já começou, e o relógio está correndo.
ranking-asking = Buscando o tabuleiro no servidor...
ranking-offline = Você pode jogar o tabuleiro diário offline. Ele mantém sua sequência, mas não entra em nenhum ranking.
ranking-empty = Ninguém limpou o tabuleiro deste dia.
ranking-your-name = Você joga como { $name }.
ranking-try-first = Você pode assistir aos replays depois da sua tentativa.
ranking-place-of = Você está em { $place }º de { $total }.
ranking-wins = { $wins ->
    [0] Ninguém o limpou
    [1] 1 jogador o limpou
   *[other] { $wins } jogadores o limparam
}
ranking-sending = Enviando sua tentativa para { $host }...
ranking-kept = Sua tentativa está guardada e será enviada assim que possível.
ranking-counted = Você está no ranking com { $time }.
ranking-place = Você está em { $place }º no ranking de hoje, com { $time }.
ranking-try-over = Essa foi sua tentativa para o ranking. Os replays dos outros estão em "Hoje".
ranking-not-counted = Sua tentativa não está no ranking.
ranking-column-place = Lugar
ranking-column-name = Nome
button-whole-ranking = Ver tudo
button-play-offline = Jogar offline
button-watch = Assistir
speech-previous-day = Dia anterior
speech-next-day = Próximo dia

## The campaign

campaign-title = Campanha
campaign-stage = { $number }. { $chapter }
campaign-place = Tabuleiro { $number } de { $boards }
campaign-stars = { $stars ->
    [1] 1 estrela
   *[other] { $stars } estrelas
}
campaign-standing = Você limpou { $cleared } de { $boards } tabuleiros.
campaign-star-why = Sem deslize e sem dica, você ganha uma estrela.
campaign-open-ahead = Os três tabuleiros seguintes ficam sempre abertos.
campaign-rules = Nenhum tabuleiro aqui exige chute. Se você chutar, a jogada é desfeita.
campaign-slip = Isso foi um deslize
campaign-taken-back = A jogada foi desfeita, então continue.
campaign-cleared = Tabuleiro { $number } limpo
campaign-star-earned = Sem deslize e sem dica: isso vale uma estrela.
campaign-with-hint = Você teve ajuda. Limpe-o por conta própria para ganhar uma estrela.
campaign-with-slips = Você cometeu { $slips ->
    [1] um deslize
   *[other] { $slips } deslizes
}. A estrela se ganha sem deslize e sem dica.
campaign-next-chapter = Começa um novo capítulo: { $chapter }.
campaign-finished = Você limpou todos os tabuleiros.
button-all-boards = Tabuleiros
button-start-again = Recomeçar
button-next-board = Próximo
chapter-one-number = Um número
chapter-one-number-idea = Um número conta as minas à sua volta. Se ele só toca essa quantidade de casas fechadas, elas são minas. Quando já tem suas minas, as outras são seguras.
chapter-one-one-idea = Dois números podem precisar da mesma quantidade de minas, como dois 1. Se todas as casas fechadas de um também tocam o outro, as demais casas do outro são seguras.
chapter-one-two-idea = Um número pode precisar de uma mina a mais que o vizinho, como um 2 ao lado de um 1. Se ele tem uma única casa que o vizinho não toca, ela é uma mina.
chapter-walls = Junto à parede
chapter-walls-idea = Em uma parede reta, 1-2-1 tem as minas em frente aos 1, e 1-2-2-1, em frente aos 2. Antes, subtraia as bandeiras de cada número.
chapter-chains = Cadeias longas
chapter-supposing-idea = Suponha que uma casa é uma mina e siga as consequências. Se um número não bater, a casa é segura. O Esboço faz as contas para você.
chapter-summit = O topo
chapter-summit-idea = Estes tabuleiros exigem tudo o que você sabe: grupos, cadeias, o contador e suposições. Vá com calma. Sempre há uma casa segura.

## Drafts and questions

draft-title = Esboço
draft-how = Clique em uma casa para supor que é segura, ou use o botão direito para supor uma mina. Nada se abre.
draft-how-by-touch = Toque em uma casa para supor que é segura, ou mantenha o dedo para supor uma mina. Nada se abre.
draft-fits = Até aqui, todos os números batem. Isso não prova que o esboço está certo.
draft-broken = { $numbers ->
    [1] Um número não bate, então há erro no esboço ou em uma bandeira.
   *[other] { $numbers } números não batem, então há erro no esboço ou em uma bandeira.
}
draft-too-many-mines = Assim há mais minas do que restam no contador.
draft-too-few-mines = Assim não sobram casas suficientes para as minas.
button-clear = Apagar
ask-cell-title = Consultar uma casa
ask-cell-choose = Escolha uma casa fechada.
ask-cell-safe = Esta casa é segura.
ask-cell-mine = Esta casa é uma mina.
ask-cell-unsettled = Nada decide esta casa ainda. O risco dela é de { $risk }.
ask-cell-too-hard = Nenhuma prova foi encontrada: a posição é complexa demais para calcular por inteiro. O risco é de cerca de { $risk }.
ask-cell-goes-on = Escolha outra casa ou feche este cartão para seguir jogando.

## Settings

settings-title = Configurações
settings-play = Jogo
settings-assists = Auxílios
settings-speed = Rapidez
settings-look = Visual
settings-controls = Controles
settings-sound-and-language = Som e idioma
setting-opens-area = Primeiro clique abre uma área
setting-opens-area-why = Se desativado, o primeiro clique é seguro, mas pode mostrar só um número.
setting-question-marks = Interrogações
setting-question-marks-why = Pôr bandeira pela segunda vez marca a casa com uma interrogação.
setting-loose-chords = Permitir bandeiras a mais
setting-loose-chords-why = Um número abre as vizinhas mesmo que tenha mais bandeiras que minas.
setting-small-beginner = Iniciante 8 × 8
setting-small-beginner-why = O Iniciante tem o tamanho usado nos rankings mundiais, e não 9 × 9.
setting-ranked = Regras de competição
setting-ranked-why = O Iniciante é 8 × 8, o primeiro clique pode abrir uma só casa e um número só abre as vizinhas com os dois botões. Ativar isto também bloqueia as ajudas.
setting-dim-assist = Esmaecer números resolvidos
setting-dim-assist-why = Um número fica cinza quando não tem mais o que abrir nem onde pôr bandeira. Os recordes valem normalmente.
setting-flag-assist = Bandeiras ao clicar no número
setting-flag-assist-why = Se todas as vizinhas fechadas só podem ser minas, elas recebem bandeira. Essas partidas têm seus próprios melhores tempos.
setting-chord-assist = Abrir em cadeia
setting-chord-assist-why = Ao abrir em volta de um número, o jogo segue por cada novo número que tenha suas bandeiras. Uma bandeira errada ainda faz perder. Essas partidas têm seus próprios melhores tempos.
setting-lock-aids = Bloquear ajudas e auxílios
setting-lock-aids-why = Dicas, risco, desfazer e os auxílios acima não fazem nada, para que uma tecla apertada sem querer não estrague a partida.
setting-live-figures = Dados ao vivo
setting-live-figures-why = Um cartão mostra seus cliques durante a partida e, em um replay, as estatísticas até o momento.
setting-pace-bar = Barra de ritmo
setting-pace-bar-why = Um cartão mostra se você está à frente do seu melhor tempo neste nível.
setting-record-folder = Salvar replay dos recordes
setting-record-folder-why = Quando você bate um recorde, o replay é salvo em um arquivo que outros programas reproduzem.
setting-record-folder-is = Os replays vão para { $folder }
name-missing = sem nome
setting-explain-losses = Explicar cada derrota
setting-explain-losses-why = O tutor diz se dava para deduzir a mina.
setting-name = Seu nome
setting-name-why = Ele aparece nos seus replays, nos desafios e no histórico exportado, e os outros o veem em um servidor.
setting-server = Servidor
setting-server-why = Ele tem as salas para jogar com amigos e um tabuleiro diário com ranking.
button-enter-name = Digitar...
setting-theme = Tema
setting-theme-why = Sistema é claro ou escuro, conforme o seu aparelho.
theme-classic = Clássico
theme-light = Claro
theme-dark = Escuro
theme-system = Sistema
theme-contrast = Contraste
theme-skin = Sua skin
setting-cell-size = Tamanho das casas
setting-cell-size-why = Automático ajusta o tabuleiro à janela. Um tabuleiro grande demais tem rolagem.
cell-size-automatic = Automático
button-smaller = −
button-larger = +
setting-tool-strip = Barra de ferramentas
setting-tool-strip-why = Mostra os botões Dica, Risco, Desfazer, Pausar, Abrir e Marcar.
setting-text-size = Tamanho do texto
setting-text-size-why = Muda o tamanho de menus, diálogos e cartões, até onde couber na tela.
setting-motion = Animações
setting-motion-why = As casas se mexem um pouco ao abrir, e os recordes são comemorados.
motion-by-theme = No Claro e no Escuro
motion-full = Sempre
motion-reduced = Nunca
setting-negative-counter = Contador abaixo de zero
setting-negative-counter-why = O contador de minas mostra quando você tem mais bandeiras que minas.
setting-skin = Skin
setting-skin-why = Jogue com suas próprias peças, de uma pasta com 17 imagens.
button-load = Carregar...
setting-number-click = Abrir em volta de um número
setting-number-click-why = Um número com todas as suas bandeiras pode abrir as outras vizinhas. Os dois botões juntos sempre fazem isso.
setting-number-tap-why = Um número com todas as suas bandeiras pode abrir as outras vizinhas.
chord-by-click = Um clique
chord-by-double-click = Clique duplo
chord-by-no-click = Dois botões
setting-swap-buttons = Inverter botões do mouse
setting-swap-buttons-why = No tabuleiro, o botão direito abre e o esquerdo põe bandeira.
setting-hold-to-question = Segurar para interrogação
setting-hold-to-question-why = Segurar o botão esquerdo em uma casa por meio segundo põe uma interrogação nela.
setting-long-press = Toque longo
setting-long-press-why = É o tempo que o dedo deve ficar em uma casa para pôr bandeira.
setting-keys-why = Veja o que cada tecla faz e escolha outras.
button-change = Mudar...
setting-sound = Som
setting-sound-why = Há um som curto ao abrir, pôr bandeira, vencer e perder.
sound-off = Mudo
sound-quiet = Baixo
sound-medium = Médio
sound-loud = Alto
setting-language = Idioma
setting-language-why = Os menus, os cartões e o tutor usam este idioma.
language-system = O do sistema

## Toasts

toast-next-game = Isso vale a partir da próxima partida.
toast-assists-next-game = Os auxílios de bandeira e de acorde mudam a partir da próxima partida.
toast-start-here = Comece pela casa com ✓.
toast-aids-locked = As ajudas estão bloqueadas. Desbloqueie-as no menu Tutor.
toast-no-aids = Não há ajudas em uma partida em um servidor.
toast-too-hard-to-rule = Esta posição é complexa demais para saber se esse chute era forçado.
toast-copied = Copiado.
toast-saved = Salvo.
toast-no-region = Você pode selecionar casas depois que a partida começar.
toast-region-idle = Não há nada desse tipo a fazer nas casas selecionadas.
toast-no-replay = O replay dessa partida não está salvo ou não pode ser lido.
toast-copied-live = Copiado. Como isso revela as minas, esta partida virou treino.

## Dialogs

button-ok = OK
button-start-game = Jogar
button-cancel = Cancelar
button-continue = Continuar
button-reset = Zerar...
button-erase = Apagar tudo
button-previous = ‹
button-next = ›
button-fit = Ajustar
button-unfit = Voltar
button-keys = Teclas...
button-defaults = Redefinir
key-backspace = ←
key-clear = C

custom-columns = Colunas
custom-rows = Linhas
custom-mines = Minas
custom-density = As minas ocupam { $percent }% das casas.
custom-not-a-number = O campo { $field } pede um número inteiro, e "{ $text }" não é um.

level-beginner = Iniciante
level-small-beginner = Iniciante 8×8
level-intermediate = Intermediário
level-expert = Especialista
level-master = Mestre
master-why = Um tabuleiro Mestre nunca exige chute e sempre tem passos difíceis. No Rigoroso, um chute sempre cai em uma mina.
level-custom = Sob medida
mode-title = Modo
mode-classic = Clássico
mode-classic-why = As minas caem ao acaso, então alguns tabuleiros exigem sorte.
mode-no-guess = Sem chute
mode-no-guess-why = Dá para limpar todo tabuleiro só com lógica.
mode-fair = Justo
mode-fair-why = Um chute forçado é sempre seguro. Um desnecessário ainda pode cair em uma mina.
mode-strict = Rigoroso
mode-strict-why = Um chute forçado é seguro, e um desnecessário sempre perde.
mode-strict-no-guess = Rigoroso, sem chute
mode-daily = Diário
mode-race = Corrida
mode-together = Em equipe
mode-density = Densidade
mode-no-guess-boards = Tabuleiros sem chute
mode-no-guess-boards-why = Neles nenhum chute é forçado, então todo chute perde.
mode-ruling = Esta jogada pode ser um chute e está sendo verificada. Seus próximos cliques esperam a vez.
grade-title = Dificuldade
grade-any = Todas
grade-any-why = O tabuleiro pode ser fácil, médio ou difícil.
grade-single = Fácil
grade-single-why = Um número de cada vez sempre basta.
grade-pair = Média
grade-pair-why = Algumas jogadas exigem dois números juntos.
grade-deep = Difícil
grade-deep-why = Algumas jogadas exigem vários números, ou contar as minas.

best-title = Melhores tempos
best-kind =
    { $level }: { $columns } × { $rows }, { $mines } { $mines ->
        [1] mina
       *[other] minas
    }
    { $rule }
best-opening = Primeiro clique abre uma área
best-safe = Primeiro clique seguro, como em competição
best-no-guess = Sem chute, qualquer dificuldade
best-single = Sem chute, fácil
best-pair = Sem chute, média
best-deep = Sem chute, difícil
best-flag-assist = Auxílio de bandeiras
best-chord-assist = Auxílio de abertura
best-both-assists = Auxílio de bandeiras e abertura
best-daily =
    Tabuleiros diários
    Primeiras tentativas, a última no topo
best-daily-assisted =
    Tabuleiros diários com auxílios
    Só aparece a primeira tentativa
best-lost = derrota
best-abandoned = desistiu
best-vacant = –
best-record = recorde
best-paused = pausada
best-imported = importada
reset-title = Zerar os tempos
reset-question = Apagar os melhores tempos de todos os níveis e modos? Só um backup anterior pode trazê-los de volta.
practice-title = Treino

help-title = Como jogar
help-goal = Abra todas as casas sem mina. Um número diz quantas das oito casas em volta dele têm uma. O primeiro clique é sempre seguro.
help-open = Abrir
help-open-how = Botão { $button }.
help-flag = Marcar
help-flag-how = Botão { $button } para pôr bandeira em uma mina.
help-chord = Acorde
help-chord-how = Se um número já tem suas bandeiras, clique nele para abrir o resto. Os dois botões, o do meio ou Shift + clique fazem o mesmo.
help-hint-how = { $key }, e de novo para cada linha da prova.
help-new = Novo
help-new-how = A carinha, ou { $key }.
help-left = esquerdo
help-right = direito
help-keys-how = Dá para jogar tudo pelo teclado.
help-tap-open-how = Toque em uma casa.
help-tap-flag-how = Toque, segure e solte. Ou escolha Marcar embaixo e depois toque.
help-tap-chord-how = Se um número já tem suas bandeiras, toque nele para abrir o resto.
help-view = Visão
help-view-how = Arraste para mover, faça pinça para o zoom.
help-tap-new-how = Toque na carinha.

about-title = Sobre o Campo Minado
about-version = Campo Minado { $version }
about-licence = Software livre sob a licença MIT ou Apache 2.0, à sua escolha.
about-credits = Feito com Bevy. As fontes são Noto Sans CJK e Source Sans, sob a SIL Open Font License.

## Sizes

size-bad-columns = Um tabuleiro tem de 1 a { $most } colunas.
size-bad-rows = Um tabuleiro tem de 1 a { $most } linhas.
size-bad-mines = Neste tabuleiro cabem de 0 a { $most } minas.
size-bad-form = Um tamanho é beginner, intermediate, expert, master ou COLUNASxLINHASxMINAS, como 30x16x99.
size-bad-shape = Um tamanho pode terminar em :FORMA ou :FORMA:wrap. As formas são { $shapes }.
size-bad-wrap = Esta forma não pode unir as bordas neste tamanho. Pode com { $columns } colunas e { $rows } linhas.
shape-squares = Quadrados
shape-hexagons = Hexágonos
shape-triangles = Triângulos
shape-pentagons = Pentágonos
shape-octagons = Octógonos
shape-snub = Mosaico
shape-kites = Pipas
shape-florets = Flores
shape-knight = Cavalo
shape-cross = Cruz
shape-wrapped = { $shape }, sem bordas
shape-squares-why = Um número conta as minas das oito casas que o tocam.
shape-hexagons-why = Um número conta as minas das seis casas que o tocam.
shape-triangles-why = Um número conta as minas das doze casas que o tocam, mesmo que só por um canto.
shape-pentagons-why = Um número conta as minas das sete casas que o tocam, mesmo que só por um canto.
shape-octagons-why = Um número conta as minas das casas que o tocam: oito em um octógono e quatro em um quadrado.
shape-snub-why = Um número conta as minas das casas que o tocam, mesmo que só por um canto: doze em um quadrado e nove em um triângulo.
shape-kites-why = Um número conta as minas das nove casas que o tocam, mesmo que só por um canto.
shape-florets-why = Um número conta as minas das oito casas que o tocam, mesmo que só por um canto.
shape-knight-why = Um número conta as minas das oito casas a um salto de cavalo, e não das que o tocam.
shape-cross-why = Um número conta as minas de duas casas em cada direção: acima, abaixo, à esquerda e à direita.
wrap-title = Unir bordas
wrap-why = As bordas opostas se unem. As casas esmaecidas são cópias da outra borda.
setting-counted = Destacar casas contadas
setting-counted-why = Aponte para um número para ver as casas que ele conta.
counted-everywhere = Sempre
counted-on-shapes = Em outras formas
counted-where-apart = Cavalo e Cruz

## Storage

store-file-damaged = O arquivo { $file } estava danificado, então o jogo usou a outra cópia dele.
store-file-missing = O arquivo { $file } estava faltando, então o jogo usou a outra cópia dele.
store-nothing-lost = Nenhum resultado ou replay foi perdido.
store-lost = Resultados e outros registros perdidos: { $entries }. Replays perdidos: { $replays }.
store-both-damaged = As duas cópias dos seus dados estavam danificadas, então alguns podem faltar. Partidas que puderam ser lidas: { $games }.
store-damaged-kept = O arquivo danificado foi guardado como "{ $place }".
store-old-damaged = O que uma versão anterior salvou está danificado, então pode haver resultados faltando ou errados. Nada disso foi alterado. Partidas que puderam ser lidas: { $games }.
store-old-results-lost = { $count ->
    [1] Até 1 resultado não pôde ser lido.
   *[other] Até { $count } resultados não puderam ser lidos.
}
store-old-replays-lost = Replays que não puderam ser lidos: { $count }.
store-old-games-lost = Partidas inacabadas que não puderam ser lidas: { $count }.
store-restore-advice = Se você tem um backup, restaure-o para recuperar o que há nele.
store-none = A pasta "{ $place }" não tem dados deste jogo.
store-game-damaged = Uma partida inacabada não pôde ser lida. Ela foi posta de lado, sem alterações, nos dados salvos.
store-moves-lost = Uma partida inacabada perdeu as últimas jogadas e o tempo, porque as duas cópias estavam danificadas.
store-unusable-settings = Estas configurações tinham valores que esta versão não conhece e voltaram ao padrão: { $names }.
store-newer = Parte dos dados salvos vem de uma versão mais nova do jogo. Ela fica como está: esta versão não a mostra nem a altera.
store-not-saving = Você pode jogar, mas as configurações e os recordes não estão sendo salvos. { $cause }
store-failed = Não é possível gravar na pasta "{ $place }": { $cause }.
store-unreadable = Não é possível ler a pasta "{ $place }": { $cause }.
store-locked = Outro programa está bloqueando os dados salvos.
store-no-resume = Esta partida não pode ser salva, porque o armazenamento está cheio ou inacessível. Fechar a janela a encerraria.
unfinished-title = Partidas inacabadas
unfinished-waits = Sua outra partida espera em Jogo > Arquivos > Partidas inacabadas.
unfinished-none = Não há outra partida em espera.
unfinished-why = Uma partida espera aqui, pelo tempo que você quiser, quando você fecha a janela dela ou retoma outra.
unfinished-page = Página { $page } de { $pages }
unfinished-size = { $columns } × { $rows }
unfinished-daily = Diário { $date }
unfinished-state = { $time } · { $date }
unfinished-gone = Outra janela retomou essa partida.
store-no-folder = Não há pasta pessoal. Indique outra com --data-dir.

## Starting

start-bad-size = Não é possível jogar "{ $size }". { $cause }
start-bad-language = O jogo não tem o idioma "{ $tag }". Ele tem { $tags }.
start-bad-messages = Este arquivo de mensagens tem um erro na linha { $line }.
start-no-display = Nenhuma tela foi encontrada. Inicie o jogo em uma sessão gráfica; no Linux, DISPLAY ou WAYLAND_DISPLAY deve indicar uma que esteja ativa.
start-no-graphics = O jogo não consegue desenhar nesta máquina. Isto é o que ele tentou:
    { $causes }
    Atualize o driver de vídeo. No Debian ou no Ubuntu, instale libvulkan1 e mesa-vulkan-drivers.
start-no-driver = nenhum driver foi encontrado.
start-no-frame = não foi possível desenhar na janela. A causa está no arquivo log.txt da pasta de dados.
start-no-restart = O driver de vídeo falhou ({ $failure }), e o jogo não conseguiu reiniciar: { $cause }. Sua partida está salva.
start-no-library = Falta a biblioteca do sistema { $library }. No Debian ou no Ubuntu, instale libxkbcommon-x11-0, libxcursor1, libxi6 e libxrandr2.

file-refused = Não é possível abrir { $file }. { $cause }
file-missing = Esse arquivo não existe.
file-not-a-file = É uma pasta ou um dispositivo, não um arquivo.
file-unreadable = Não é possível lê-lo: { $cause }
file-unknown-kind = Não é um backup nem uma imagem PNG, JPEG ou WebP. O nome de um tabuleiro termina em .mbf, .abf, .board ou .txt; o de uma posição, em .mine; e o de um replay, em .avf, .rmv, .mvf, .evf ou .rawvf.
file-not-a-replay = O nome dele não termina em .avf, .rmv, .mvf, .evf nem .rawvf.
file-cut = Ele está incompleto.
file-too-long = Ele tem mais de { $most } MB.
file-misnamed = Não é o tipo de arquivo que o nome indica.
file-version = Ele usa a versão { $version } do formato, que este jogo não conhece.
file-other-rules = A partida foi jogada com regras que mudam o que um clique faz.
file-bad-event = Ele tem um evento do tipo desconhecido { $code }.
file-bad-header = Ele não tem uma linha "{ $key }:" válida.
file-bad-line = A linha { $line } não é uma linha inteira do tabuleiro nem um evento inteiro.
file-mine-count = Ele tem mais ou menos minas do que declara.
file-too-big-to-write = Este formato aceita no máximo 255 colunas e 255 linhas.
file-needs-squares = { $format } só aceita quadrados sem bordas unidas. A forma deste tabuleiro é { $shape }.
file-too-long-to-write = Esta partida é longa demais para um arquivo deste formato.
file-not-written = Não é possível gravar { $file }: { $cause }
file-is-store = Não é possível gravar { $file }: ele contém os dados do próprio jogo. Escolha outro nome.
replace-refused = { $file } não foi substituído.
replace-other-kind = É um tipo de arquivo diferente do que seria gravado.
replace-unreadable = Pode ser um backup com partidas que a pasta de dados não tem.
replace-fuller = É um backup com mais conteúdo que a pasta de dados. Partidas que seriam perdidas: { $games }. Replays: { $replays }. Lições e problemas: { $training }.
replace-fuller-table = É uma tabela com partidas ou colunas que faltariam na nova.
replace-same-file = --back-up e --csv indicam o mesmo arquivo.
replace-by-force = Confira os nomes do arquivo e da pasta de dados, ou acrescente --force para substituí-lo mesmo assim.
replace-other-name = Escolha outro nome ou restaure esse backup antes.
file-stopped = Você interrompeu, então nenhum arquivo foi gravado ou alterado.
csv-saved = O histórico foi salvo como { $file }. Partidas: { $games }.
file-no-dialog = O sistema não mostrou o diálogo de arquivos. No Linux, instale xdg-desktop-portal ou zenity.
save-title = Salvar esta partida
save-evf = Replay
save-evf-why = Abre aqui e nos programas de outros jogadores.
save-rawvf = Replay em texto
save-rawvf-why = Para scripts e ferramentas de análise.
save-board = Só o tabuleiro
save-board-why = As minas, sem as jogadas.
button-save-as = Salvar .{ $extension }
backup-not-one = Não é um backup deste jogo, ou está danificado.
backup-damaged = Ele está danificado perto do byte { $position }, então nada foi restaurado.
backup-newer = Ele vem de uma versão mais nova do jogo.
backup-part-too-long = Uma das partes dele tem mais de { $most } MB, então nada foi restaurado.
backup-too-deep = Uma das partes dele tem mais de { $most } níveis aninhados, então nada foi restaurado.
backup-too-many-objects = Uma das partes dele tem mais de { $most } objetos, então nada foi restaurado.
backup-too-many-values = Uma das partes dele tem mais de { $most } valores, então nada foi restaurado.
backup-too-many-entries = Ele tem mais de { $most } registros ou replays, então nada foi restaurado.
backup-history-too-long = O histórico dele tem mais de { $most } MB sem os replays, então nada foi restaurado.
backup-title = Fazendo backup
backup-play-on = Você pode continuar jogando enquanto isso.
backup-saved = O backup foi salvo como { $file }.
backup-counts = Partidas: { $games }. Replays: { $replays }.
backup-without-store = Os dados salvos não puderam ser lidos, então o backup pode ter só o que esta janela tinha na memória.
restore-title = Restaurando
restore-done = A restauração terminou. Partidas adicionadas: { $games }. Replays adicionados: { $replays }.
restore-training = Lições e problemas adicionados: { $count }.
restore-unknown-entries =
    { $count ->
        [1] Esta versão não entende 1 registro e o mantém intacto para uma mais nova.
       *[other] Esta versão não entende { $count } registros e os mantém intactos para uma mais nova.
    }
restore-damaged-replays =
    { $count ->
        [1] 1 replay do backup está danificado e ficou de fora.
       *[other] { $count } replays do backup estão danificados e ficaram de fora.
    }
restore-unusable-settings =
    { $count ->
        [1] 1 configuração tem um valor que esta versão não conhece e ficou de fora.
       *[other] { $count } configurações têm valores que esta versão não conhece e ficaram de fora.
    }
restore-damaged-skin = A skin do backup está danificada e ficou de fora.
restore-stopped = Você interrompeu a restauração. O que foi adicionado fica, e restaurar o mesmo arquivo de novo a conclui.
restore-unfinished = Não foi possível concluir a restauração. { $cause } Restaurar o mesmo arquivo de novo continua de onde parou.
import-title = Importando
import-progress = Arquivo { $done } de { $files }.
import-done = Importação
import-players = Jogadores importados
import-players-why = Diga de quem são as partidas que valem para os seus recordes.
import-sources = Importar replays
import-sources-why = Adicione ao histórico suas partidas de outros programas. Você também pode soltá-las na janela.
import-folder = Uma pasta
import-folder-why = Todos os replays dela e das subpastas.
import-files = Alguns arquivos
import-files-why = AVF, RMV, MVF, EVF ou RAWVF.
button-folder = Pasta...
button-files = Arquivos...
import-added = { $games ->
        [0] Nenhuma partida foi adicionada
        [1] 1 partida foi adicionada
       *[other] { $games } partidas foram adicionadas
    } ao histórico.
import-repeated = { $games ->
        [1] 1 já estava
       *[other] { $games } já estavam
    } lá.
import-not-saving = A importação parou porque nada pode ser salvo. Quando for possível salvar, importe os mesmos arquivos de novo para concluí-la.
import-stopped = Você interrompeu a importação. Importe os mesmos arquivos de novo para concluí-la.
import-skipped = { $files ->
        [1] 1 arquivo foi ignorado:
       *[other] { $files } arquivos foram ignorados, como
    } { $file }. { $cause }
import-no-move = Nenhuma casa foi aberta nele.
import-nothing = Nenhum replay pôde ser lido.
import-whose = Quais destes jogadores são você? Só as suas partidas valem para recordes e gráficos.
button-more-names = Mais nomes
import-own = { $games ->
        [1] 1 partida, que conta como sua
       *[other] { $games } partidas, que contam como suas
    }
import-not-own = { $games ->
        [1] 1 partida, que não conta como sua
       *[other] { $games } partidas, que não contam como suas
    }
import-claimed = Elas contam como partidas suas.
import-not-claimed = Para que contem como suas, acrescente --as-mine ou escolha seu nome em Jogo > Arquivos > Importar replays.
file-wrong-length = Ele tem { $actual ->
        [1] 1 byte
       *[other] { $actual } bytes
    }, mas o cabeçalho indica { $expected }.
file-mine-off-board = A mina da coluna { $column }, linha { $row } (contando do 0) está fora do tabuleiro.
file-mine-repeated = A mina da coluna { $column }, linha { $row } (contando do 0) aparece duas vezes.

## The web

web-storage-off = Este navegador não deixa a página salvar nada.
web-storage-full = O armazenamento do navegador para este site está cheio. Nada foi apagado. Faça um backup e libere espaço neste aparelho.
web-storage-failed = O armazenamento do navegador falhou ({ $cause }). Recarregar a página pode ajudar.
web-backup-handed-over = Seu navegador está baixando o backup.
web-risk-title = Proteja seus recordes
web-risk = Este navegador pode apagar seus recordes se faltar espaço ou se você passar uma semana sem entrar. Um backup os protege.
web-risk-back-up = Fazer backup
web-home-risk = Este navegador apaga seus recordes se você passar uma semana sem entrar. O jogo os mantém para sempre se você o puser na Tela de Início.
web-home-show-steps = Ver como
web-home-title = Mantenha seus recordes aqui
web-home-why = Um app na Tela de Início mantém os recordes para sempre, mas começa sem nenhum. Estes passos levam os seus para lá.
web-home-back-up = 1. Toque em Fazer backup. O arquivo vai para Downloads.
web-home-install = 2. Toque no botão Compartilhar do navegador e depois em Adicionar à Tela de Início.
web-home-restore = 3. Abra o jogo por lá, toque em Restaurar backup e escolha o arquivo.
web-home-empty-title = Já jogava no navegador?
web-home-empty = Este app tem seus próprios recordes. Para trazer os seus, faça um backup no navegador e restaure-o aqui.
web-home-restore-now = Restaurar backup
web-bad-seed = "{ $seed }" não é uma semente. Uma semente é um número inteiro de 0 a { $most }.
web-no-language = Não foi possível baixar o idioma { $language }. O jogo vai tentar de novo na próxima vez que abrir.
web-copy-by-hand = Copie isto:
web-paste-by-hand = Cole o código ou o link de um tabuleiro:
web-role-button = botão
web-role-field = campo
web-role-menu = menu
web-role-dialog = diálogo
page-title = Campo Minado
page-description = O jogo clássico, com tabuleiros que nunca exigem chute, um tutor que ensina e corridas com amigos.
page-loading = Carregando o jogo
page-no-webgl = Este jogo precisa de WebGL2, que este navegador não tem ou desativou. Ative a aceleração de hardware ou tente outro navegador.
page-no-download = Não foi possível baixar o jogo. Verifique sua conexão e tente de novo.
page-stopped = O jogo parou. Seus recordes salvos estão seguros.
page-retry = Tentar de novo
page-no-script = Este jogo precisa de JavaScript.

## Sharing and dealing

share-too-big = Este tabuleiro é grande demais para compartilhar: o código dele passaria de { $most } caracteres.
share-pttacg-too-big = Este tabuleiro é grande demais para um link PTTACG, que aceita no máximo { $most } colunas e { $most } linhas.
share-not-a-code = Isso não é o código nem o link de um tabuleiro.
share-unknown = Isso não é um tabuleiro. O jogo lê seus próprios códigos e links, links PTTACG, IDs de Tatham, arquivos .board, grades de * e pontos, MBF em hexadecimal, posições .mine e capturas de tela.
share-only-a-number = Isso só contém o número de uma partida, e não as minas, então não dá para jogar aqui.
share-bad-pttacg = O link PTTACG está incompleto ou mal digitado.
share-bad-tatham = O ID de Tatham está incompleto ou mal digitado.
share-bad-board-file = O arquivo .board está incompleto, ou os números não batem com as minas.
share-bad-row = A linha { $line } não é uma linha inteira do tabuleiro.
share-bad-hex = Estes bytes em hexadecimal não são um tabuleiro MBF.
share-damaged = O código do tabuleiro está incompleto ou mal digitado.
share-newer = O código do tabuleiro vem de uma versão mais nova do jogo.
share-too-long = Isso é longo demais para ser o código de um tabuleiro, que tem no máximo { $most } caracteres.
clipboard-failed = Não é possível usar a área de transferência: { $cause }
deal-title = Preparando
deal-working = Procurando um tabuleiro sem chute...
deal-too-dense = Um tabuleiro sem chute precisa abrir uma área. A partir dessa casa, este comporta no máximo { $most ->
        [1] 1 mina
       *[other] { $most } minas
    }.
deal-try-corner = Um tabuleiro sem chute precisa abrir uma área, e a partir dessa casa não sobra espaço para as minas. Um canto daria certo.
deal-not-found = Não foi encontrado um tabuleiro sem chute deste tamanho e dificuldade. Tente com menos minas, ou escolha outra dificuldade ou modo em Jogo > Escolher partida.

## The coach

percent = { $percent }%
button-close = Fechar
button-why = Por quê?
button-play = Jogar
button-next-line = Seguir
button-done = Pronto
button-undo = Desfazer
button-retry = Repetir
button-stop = Parar
coach-thinking = Pensando...
coach-playing = Solucionador jogando
coach-your-move = Sua vez.
button-hint = Dica
button-next-hint = Outra dica
button-odds = Risco
odds-not-yet = O risco aparece depois do primeiro clique.
odds-untouched = Cada casa sem valor: { $risk }.
odds-all-shown = Cada casa fechada mostra seu próprio risco.
odds-wrong-flags = Os números desmentem { $flags ->
        [1] a bandeira
       *[other] as { $flags } bandeiras
    } com moldura laranja.
odds-legend = O valor é a chance de mina. Com ✓ a casa é segura, e com X é uma mina.

hint-opening = O primeiro clique é seguro. A casa com ✓ é um bom lugar para ele.
toast-guess-needs-button = Esta jogada é um chute. Escolha "Jogar" para fazê-la.
hint-wrong-flag = Os números mostram que a bandeira destacada está errada.
hint-look = Observe { $numbers }.
hint-look-total = Conte as minas que restam e observe { $numbers }.
hint-look-total-alone = Conte as minas que restam.
hint-one-number = este { $number }
hint-several-numbers = os { $numbers ->
        [2] dois
        [3] três
        [4] quatro
       *[other] { $numbers }
    } números destacados
hint-nothing-provable = Nenhuma casa é comprovadamente segura.
hint-too-hard = Esta posição é complexa demais para calcular por inteiro, então estes riscos são estimativas.
hint-only-estimates = Pelo que esta posição mostra, nenhuma casa é segura com certeza. Os riscos são só estimativas.
hint-best-guess = O melhor chute é a casa circulada, com risco de { $risk }.
hint-guess-is-safe = Neste modo, um chute forçado é seguro.
hint-not-safest = A mais segura tem { $least }, mas { $why }.
guess-fifty-fifty = este 50/50 nunca poderá ser resolvido, e encará-lo agora pode ajudar em outro lugar
guess-look-ahead = esta tem mais chance de levar a uma jogada segura em seguida
guess-end-game = esta vence em um número maior de finais possíveis

verdict-chord = { $flags ->
        [1] A bandeira destacada estava errada
       *[other] As bandeiras destacadas estavam erradas
    }, então o clique no número abriu uma mina.
verdict-provable = Os números mostravam que esta casa era uma mina.
verdict-needless = Este chute tinha risco de { $risk } e era desnecessário: { $cells ->
        [1] a casa com ✓ era segura
       *[other] as casas com ✓ eram seguras
    }.
verdict-bad-luck = Que azar.
verdict-nothing-provable = Nenhuma casa era comprovadamente segura.
verdict-fifty-fifty = Era um 50/50 de verdade, que nenhuma outra jogada poderia resolver.
verdict-sealed = As casas contornadas estavam isoladas, então nenhuma outra jogada ajudaria ali.
verdict-best-guess = Este era o melhor chute, com risco de { $risk }. Boa escolha.
verdict-worse-guess = Este chute tinha risco de { $risk }, e a casa circulada, de apenas { $best }.
verdict-unknown = Este chute tinha risco de cerca de { $risk }, em uma posição complexa demais para calcular por inteiro.

## Proofs

pattern-satisfied = Um número completo
pattern-filled = Casas na conta certa
pattern-one-one = O padrão 1-1
pattern-one-two = O padrão 1-2
pattern-two-numbers = Dois números
pattern-one-two-one = O padrão 1-2-1
pattern-one-two-two-one = O padrão 1-2-2-1
pattern-corner = O padrão de canto
pattern-group = Vários números
pattern-chain = Uma cadeia
pattern-count = Contar as minas
pattern-cases = E se...?
walk-premises = Primeiro, as minas
walk-place = { $line } de { $lines }
walk-then = então { $line }
mines = { $mines ->
        [1] 1 mina
       *[other] { $mines } minas
    }
more-mines = { $mines ->
        [1] mais 1 mina
       *[other] mais { $mines } minas
    }
amount-exactly = exatamente { $mines }
amount-at-most = no máximo { $mines }
amount-at-least = pelo menos { $mines }
amount-bare = { $mines }
amount-own-mines = { $mines ->
        [1] a única mina dele
       *[other] as { $mines } minas dele
    }
amount-last-mines = { $mines ->
        [1] a última mina dele
       *[other] as últimas { $mines } minas dele
    }
amount-spelt = { $count ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
       *[other] { $count }
    }
amount-only-cells = { $count ->
        [0] não lhe resta nenhuma casa
        [1] só lhe resta uma casa
       *[other] só lhe restam { $figure } casas
    }
amount-other-cells = { $count ->
        [1] outra casa
       *[other] outras { $figure } casas
    }
walk-list-goes-on = { $first }, { $last }
walk-list-ends = { $first } e { $last }
walk-many-groups = nossos { $figure } grupos
walk-touches = toca
walk-sees = vê
walk-reduced = { $number } já { $touches } { $has }, logo funciona como um { $needs }.
walk-satisfied = { $number } { $digit ->
        [0] não { $touches } nenhuma mina
        [1] já tem sua mina
       *[other] já tem todas as suas minas
    }, logo { $found }.
walk-filled = { $number } precisa de { $needs } e { $cells }. Logo, { $found }.
walk-holds-all = { $number } { $touches } { $cells }. Vamos chamá-las de { $letter }. Elas contêm { $own }.
walk-holds-rest = para { $number } restam { $cells }. Vamos chamá-las de { $letter }. Elas contêm { $own }.
walk-holds-again = para { $number } só resta { $letter }, logo { $letter } contém { $own }.
walk-allows = { $number } { $touches } { $named }. Ele só precisa de { $needs }, logo { $letter } contém { $holds }.
walk-divides = { $number } precisa de { $needs } entre { $named } e { $others }.
walk-divides-again = { $number } precisa obter { $needs } de { $groups }.
walk-divides-among-groups = { $number } precisa de { $needs } entre { $groups } e { $named }.
walk-divides-among-all = { $number } precisa de { $needs } entre { $groups }, { $named } e { $others }.
walk-passes = { $groups } { $listed ->
        [1] contém
       *[other] somam
    } { $given }, o que deixa { $holds } para { $letter }.
walk-passes-from-cells = { $others ->
        [1] a outra casa contém no máximo 1 mina
       *[other] as outras casas contêm no máximo { $others } minas
    }, o que deixa { $holds } para { $letter }.
walk-passes-from-all = { $groups } { $listed ->
        [1] contém
       *[other] somam
    } { $given }, e { $others ->
        [1] a outra casa
       *[other] as outras casas
    }, no máximo { $others }. Isso deixa { $holds } para { $letter }.
walk-weighs = { $number } precisa de { $needs } e { $touches } todas as casas de { $groups }, que { $listed ->
        [1] contém
       *[other] somam
    } { $holds }.
walk-satisfied-by-groups = { $number } obtém de { $groups } { $count ->
        [1] a mina de que precisa
       *[other] todas as minas de que precisa
    }, logo { $found }.
walk-filled-beyond-groups = fora de { $groups }, { $number } precisa de { $mines } e { $cells }. Logo, { $found }.
walk-groups-full = { $number } ainda precisa de { $mines }{ $listed ->
        [1] {" "}e só lhe resta { $groups }
       *[other] , o máximo possível em { $groups }
    }. Logo, { $settled }.
walk-groups-full-by-total = isso deixa { $mines }, o máximo possível em { $groups }. Logo, { $settled }.
walk-groups-capped = mais minas em { $groups } seriam demais para { $number }. Logo, { $settled }.
walk-groups-capped-by-total = mais minas em { $groups } seriam demais para o tabuleiro. Logo, { $settled }.
walk-settled = { $groups } { $listed ->
        [1] contém exatamente { $each }
       *[other] contêm exatamente { $each } cada
    }
walk-all-settled = cada grupo contém exatamente { $each }
walk-suppose = suponha que { $found }.
walk-suppose-too = suponha também que { $found }.
walk-too-many = mas então { $number } { $touches } { $mines }, o que é demais.
walk-too-many-in-groups = mas assim { $number } fica com pelo menos { $mines }, o que é demais.
walk-too-few = mas então { $number } precisa de { $needs } e { $cells }.
walk-too-few-beyond-groups = mas então, fora de { $groups }, { $number } precisa de { $mines } e { $cells }.
walk-refuted = logo, nossa suposição é impossível, e { $found }.
walk-refuted-within = logo, nossa última suposição é impossível, e { $found }.
walk-likewise = pelo mesmo raciocínio, { $found }.
walk-mines-left = { $left ->
        [0] todas as minas já foram encontradas
        [1] falta encontrar 1 mina
       *[other] falta encontrar { $left } minas
    }.
walk-groups-hold = no total, há { $holds } em { $groups }.
walk-none-left = logo, { $found }.
walk-total-used-up = { $left ->
        [1] a última mina está
        [2] as 2 últimas minas estão
       *[other] as { $left } últimas minas estão todas
    } em { $groups }, logo { $found }.
walk-no-more-cells = não há mais casas do que minas, logo { $found }.
walk-total-fills = fora de { $groups }, o tabuleiro ainda precisa de { $count ->
        [1] 1 mina
       *[other] { $count } minas
    } e { $cells }. Logo, { $found }.
walk-total-exceeded = mas então o tabuleiro tem mais minas do que deveria.
walk-total-exceeded-by-groups = mas então há mais minas em { $groups } do que as que restam.
walk-total-unmet = mas o tabuleiro não comporta isso, pois { $cells }.
walk-total-unmet-beyond-groups = mas então, fora de { $groups }, o tabuleiro precisa de { $mines } e { $cells }.
walk-numbers-and-total = { $numbers } e o total de minas
walk-few-layouts = não há prova curta. Mas só { $layouts ->
        [1] 1 disposição de minas bate
       *[other] { $layouts } disposições de minas batem
    } com { $clues }.
walk-many-layouts = não há prova curta. É preciso testar cada disposição de minas que bate com { $clues }.
walk-layout = { $shown } é a disposição { $ordinal }.
walk-layouts-agree = em todas as disposições possíveis, { $found }.
pictured-number = este { $digit }
pictured-numbers = os números destacados
pictured-covered-cells = { $figure } casas fechadas
pictured-cells = { $figure } casas
pictured-new-group = as { $figure } casas com { $letter }
pictured-layout = esta
pictured-are-safe = { $cells ->
       *[other] é segura
    }
pictured-are-mines = { $cells ->
       *[other] é uma mina
    }
pictured-covered = toda casa fechada dele { $are }
pictured-other = qualquer outra casa dele { $are }
pictured-dashed = a casa tracejada { $are }
pictured-newly-dashed = a nova casa tracejada { $are }
pictured-newly-marked = toda casa recém-marcada { $are }
pictured-ticked = toda casa com ✓ { $are }
pictured-crossed = toda casa com X { $are }
pictured-ticked-and-crossed = cada ✓ é uma casa segura e cada X, uma mina
pictured-last-cells = { $cells ->
        [1] ela é uma mina
        [2] ambas são minas
       *[other] todas são minas
    }
pictured-all-others = todas as outras casas fechadas são seguras
pictured-each = cada uma é uma mina

## The analysis board

analysis-title = Análise
analysis-size-title = Tamanho, forma e minas
analysis-ask = Ver por quê
analysis-how-to-ask = Escolha uma casa para ver o porquê, ou uma peça para editar.
analysis-how-to-edit = Cada casa que você escolher recebe esta peça. A peça ? pergunta o porquê.
analysis-proved = { $safe ->
        [0] Nenhuma casa é comprovadamente segura
        [1] 1 casa é segura
       *[other] { $safe } casas são seguras
    }{ $mines ->
        [0] {""}
        [1] , e 1 é uma mina
       *[other] , e { $mines } são minas
    }.
analysis-cleared = Todas as casas seguras estão abertas.
analysis-not-proved = Só as casas com ✓ ou com X têm prova.
analysis-cannot-draw = Esta posição é complexa demais para distribuir as minas, então não pode ser jogada.
button-size = Tamanho...
misfit-too-great = O número destacado ({ $place }) não tem casas fechadas suficientes em volta.
misfit-conflict = { $numbers ->
        [1] Nenhuma disposição de minas bate com o número destacado
       *[other] Os { $numbers } números destacados não podem estar todos certos
    } ({ $place }).
misfit-too-few-mines = Estes números exigem um total de pelo menos { $least }. O total está certo?
misfit-too-many-mines = Este tabuleiro comporta um total de no máximo { $most }. O total está certo?
misfit-total = Nenhuma disposição bate com estes números e esta quantidade de minas. O total está certo?
total-title = Minas e bordas
total-mines = Total de minas
total-how = Deixe vazio se não souber. A maioria dos jogos só conta as minas que restam, então some as bandeiras ao contador.
total-goes-on = O tabuleiro pode continuar além destas bordas:
total-unknown = O total de minas é desconhecido, então os riscos são estimativas.
total-cut = O tabuleiro pode continuar ({ $edges }), então os números no corte não provam nada.
total-edges = { $first }, { $next }
total-offer = Ele tem { $mines ->
    [1] 1 mina
   *[other] { $mines } minas
} no total?
total-known = { $mines ->
    [1] Ele tem 1 mina no total.
   *[other] Ele tem { $mines } minas no total.
}
button-set-total = Minas...
button-yes = Sim
edge-left = esquerda
edge-right = direita
edge-top = acima
edge-bottom = abaixo

## Screenshots

picture-reading = Lendo a imagem...
picture-title = Sua imagem
picture-size = { $columns } × { $rows } casas.
picture-doubts = { $cells ->
    [1] Uma foi difícil de ler e está com moldura.
   *[other] { $cells } foram difíceis de ler e estão com moldura.
}
picture-how-to-correct = Escolha uma casa para corrigi-la.
picture-which-tile = Escolha a peça que a casa na moldura azul deve mostrar.
picture-also-mended = { $cells ->
    [1] Mais uma casa parecia igual e também foi corrigida.
   *[other] Mais { $cells } casas pareciam iguais e também foram corrigidas.
}
picture-still-doubts = Esta prova confia nas casas com moldura, que podem ter sido mal lidas.
picture-misfit = Algo aqui não bate, então compare com a imagem.
picture-cut-proves-nothing = Nenhuma casa desta parte é segura com certeza. Tente uma imagem do tabuleiro inteiro, ou diga em "Minas..." que ele é só isto.
picture-won = Esta partida acabou: todas as casas seguras estão abertas.
picture-lost = Esta partida acabou, pois as minas estão à mostra. Aqui elas contam como casas fechadas.
picture-too-large = A imagem tem { $width } × { $height } pixels. O máximo é de { $millions } milhões, e { $side } por lado.
picture-damaged = A imagem está danificada, ou é de um tipo que não pode ser decodificado aqui.
picture-other-kind = Não é uma imagem PNG, JPEG nem WebP.
button-show-picture = Ver imagem
button-find-safe = Achar casa segura
button-mark-corners = Grade errada? Marque os cantos
button-analyse-freely = Editar e ver o risco
button-read-board = Ler
corners-title = Marque o tabuleiro
corners-no-board = Nenhum tabuleiro de Campo Minado foi encontrado nesta imagem.
corners-failed = Nenhuma grade de casas foi encontrada entre esses cantos.
corners-how = Marque dois cantos opostos da grade. Você pode arrastar as marcas.
corners-keys = As setas movem uma marca, aos poucos com Shift. Espaço passa para a outra, e Enter lê o tabuleiro.
position-no-size = Falta a linha com o tamanho do tabuleiro, como 30x16x99.
position-bad-line = A linha { $line } da posição está errada. { $cause }
position-bad-cell = "{ $found }" não representa nenhuma casa. Uma casa é de 0 a 8, H se fechada ou F se tem bandeira. Formas com mais vizinhas também usam 9, e de A a C para 10 a 12.
position-bad-row = Ela tem { $found ->
        [1] 1 casa
       *[other] { $found } casas
    }, e o tabuleiro tem { $expected ->
        [1] 1 coluna
       *[other] { $expected } colunas
    }.
position-missing-rows = A posição só tem { $found } das suas { $expected } linhas.

## Lessons

training-title = Estudo
learn-title = Lições e problemas
learn-lessons = Lições
learn-puzzles = Problemas
learn-progress = Progresso
welcome-title = Primeira vez?
welcome-offer = Aprenda em um minuto, ou já comece a jogar.
button-teach-me = Aprender
button-start = Começar
button-again = De novo
button-choose = Escolher
button-practise = Treinar
button-show-me = Mostrar
button-show-again = Ver a prova de novo
button-your-turn = Minha vez
button-go-on = Seguir
button-next-puzzle = Próximo
button-next-lesson = Próxima lição
button-no-guessing = Jogar sem chute
button-must-guess = Preciso chutar
button-learn-pattern = Aprender isto em uma lição
how-by-left-button = dê um clique
how-by-right-button = clique com o botão direito
how-by-tapping = dê um toque
how-by-holding = toque, segure e depois solte
how-by-key = vá até lá e aperte { $key }
first-open-title = Abra uma casa
first-open = Algumas casas escondem uma mina, e você vence ao abrir todas as outras. A casa com ✓ é segura. Para abri-la, { $how }.
first-flag-title = Ponha uma bandeira
first-flag = Um número conta as minas que o tocam. Este { $number } só toca uma casa fechada, então ela é uma mina. Para pôr bandeira nessa casa, { $how }.
first-read-title = Leia um número
first-read = Este { $number } já tem sua mina, então a outra casa que ele toca é segura. Para abri-la, { $how }.
first-chord-title = Abra várias de uma vez
first-chord = Este { $number } também tem sua bandeira. Agora o próprio número abre todas as outras casas dele de uma vez. Para acioná-lo, { $how }.
first-slip = Este passo pede outra jogada, então a sua foi desfeita.
first-slip-on-mine = Abrir essa mina faria você perder, então a jogada foi desfeita.
first-win-title = Agora vença
first-win = Abra do mesmo jeito as casas seguras que restam. O contador no alto, à esquerda, diz quantas minas ainda estão sem bandeira.
first-lost = Em uma partida de verdade, seria o fim. Desfaça a jogada e leia os números de novo.
first-won = Um tabuleiro comum às vezes obriga você a chutar. Este jogo também tem tabuleiros que sempre dá para limpar só com lógica.
lessons-done = Você concluiu { $done } de { $lessons } lições.
lesson-numbered = { $place }. { $name }
lesson-next = A seguir: { $name }
lesson-finished = { $place }. { $name } ✓
lesson-done = Lição concluída
lesson-first-game = Sua primeira partida
lesson-reduction = Subtrair as bandeiras
lesson-fifty-fifty = Um 50/50 de verdade
lesson-safest-guess = Escolher um chute
idea-first-game = Abra casas, leia um número, ponha uma bandeira e vença.
idea-filled = Quando um número só toca tantas casas fechadas quantas são as minas de que precisa, todas são minas.
idea-satisfied = Quando um número tem todas as suas minas, todas as outras casas em volta são seguras.
idea-one-one = Se todas as casas fechadas ao lado de um 1 também tocam um segundo 1, os dois dividem uma mina. As outras casas do segundo são seguras.
idea-one-two = Um 2 só pode obter uma mina das casas que divide com um 1. Se ele tem só mais uma casa, ela é uma mina.
idea-reduction = Subtraia de um número as bandeiras dele: um 3 com duas bandeiras funciona como um 1. Os padrões costumam se esconder atrás de bandeiras.
idea-one-two-one = Em uma parede reta, 1-2-1 tem as minas em frente aos dois 1. A casa em frente ao 2 é segura.
idea-one-two-two-one = Em uma parede reta, 1-2-2-1 tem as minas em frente aos dois 2. As casas em frente aos 1 são seguras.
idea-corner = Em volta de um canto, com 1-3-1 a casa do canto é uma mina, e com 2-2-2 ela é segura.
idea-group = Dois números podem explicar, cada um, parte das minas de um terceiro. Some essas partes e veja o que sobra.
idea-chain = O que um número diz sobre algumas casas pode ser passado ao número seguinte, e assim por diante.
idea-cases = Suponha que uma casa é uma mina e siga as consequências. Se um número não bater, a casa é segura.
idea-count = Perto do fim, o contador também é uma pista. Se os números esgotam todas as minas que restam, as outras casas são seguras.
idea-fifty-fifty = Há pares de casas que nunca dá para distinguir. Chute logo uma das duas, pois esperar não ajuda.
idea-safest-guess = Mesmo quando nenhuma casa é comprovadamente segura, alguns chutes são bem menos arriscados que outros.
example-pair = Os números ao lado destas duas casas dizem que exatamente uma delas é uma mina.
example-one-way = A mina poderia estar assim, e todos os números bateriam.
example-other-way = Também poderia ser o contrário. Nenhuma casa que você possa vir a abrir toca só uma das duas.
example-take-it = Então esperar não ajuda. Chute agora: se você sobreviver, o novo número pode ajudar em outro lugar.
example-odds = Estes são os riscos. Um número que espalha uma mina por muitas casas é um chute melhor do que um que a concentra em duas.
example-safest = As casas circuladas são as mais seguras. Sempre compare as casas ao lado de números com as que não tocam nenhum.

## Puzzles

puzzle-title = Problema
puzzles-rated = Problemas pontuados
puzzles-rated-why = Padrões de todo tipo, perto da sua pontuação de { $rating }. Acertar por sorte conta como erro.
puzzles-rated-at-first = Padrões de todo tipo, começando pelos fáceis. Acertar por sorte conta como erro.
puzzles-one-pattern = Um padrão
puzzles-one-pattern-why = Problemas pontuados, todos com a mesma ideia.
task-open-safe = Abra uma casa que os números provem ser segura.
task-open-safe-if-any = Abra uma casa comprovadamente segura, se houver.
task-flag-mine = Ponha bandeira em uma casa que só pode ser uma mina.
task-fifty-fifty = Há aqui duas casas que nunca dá para distinguir. Abra uma delas.
task-safest-guess = Nenhuma casa é comprovadamente segura. Abra uma das de menor risco.
answer-right = Correto
answer-wrong = Errou
answer-proved = Os números provam isso.
answer-pattern = ({ $pattern })
answer-no-safe-cell = Aqui nenhuma casa é comprovadamente segura.
answer-good-guess = Esse era o chute certo.
answer-unlucky = Esse era o chute certo, embora desta vez tenha caído em uma mina.
answer-lucky = Foi sorte, pois podia ser uma mina.
answer-beside-the-point = Essa casa é segura, mas aqui você deve achar uma mina.
answer-mine = Era uma mina.
answer-unproved-flag = Os números não provam que há uma mina ali.
answer-overlooked = Dá para provar que uma casa é segura.
answer-not-the-pair = O 50/50 está nas duas casas circuladas.
answer-not-the-safest = As casas circuladas eram mais seguras.
rating-yours = sua pontuação
rating-change = { $change } · dificuldade { $puzzle }
rating-provisional = problemas até ter pontuação
rating-unchanged = Com dica, este problema não vale pontos.
rush-title = Relâmpago
rush-why = Resolva quantos puder em três minutos. Eles ficam mais difíceis, e o terceiro erro encerra a série.
rush-record = Seu recorde é { $solved }.
rush-record-before = Seu recorde anterior era { $solved }.
rush-standing = resolvidos · { $misses } de { $allowed } erros
rush-over = Fim do Relâmpago
rush-solved = { $solved ->
        [1] problema resolvido
       *[other] problemas resolvidos
    }
rush-out-of-time = O tempo acabou.
rush-out-of-misses = Esse foi seu terceiro erro.
button-retry-misses = Refazer os que errou
mistakes-title = Seus erros
mistakes-why = Suas derrotas evitáveis, os chutes desnecessários e os problemas que você errou voltam até você dominá-los.
mistakes-none = Você ainda não tem nenhum.
mistakes-searching = Suas últimas partidas estão sendo examinadas.
mistakes-counts = Pendentes: { $due }. Para depois: { $later }. Dominados: { $mastered }.
mistakes-in-minutes = O próximo volta em { $minutes } min.
mistakes-in-hours = O próximo volta em { $hours ->
        [1] 1 hora
       *[other] { $hours } horas
    }.
mistakes-full = Novas partidas não acrescentam nenhum até você dominar alguns.
mistakes-left = { $due ->
        [0] Por enquanto não há mais nenhum.
        [1] Há 1 pendente.
       *[other] Há { $due } pendentes.
    }
mistake-from-puzzle = Você já errou este problema.
mistake-from-loss = Você perdeu uma partida aqui.
mistake-from-guess = Você chutou em uma partida com esta posição.
mistake-from-marked-guess = Em uma partida, você chutou a casa destacada.
button-dismiss = Remover
ask-dismiss = Este erro não voltaria mais como problema.
progress-none = Resolva alguns, e esta página mostra sua pontuação e como você vai em cada padrão.
progress-provisional = Ela ainda é provisória.
progress-rating = Sua pontuação é { $rating } após { $puzzles ->
        [1] 1 problema
       *[other] { $puzzles } problemas
    }.
progress-weakest = Este é o seu padrão mais fraco.
progress-pattern = Padrão
progress-solved = Resolvidos
progress-time = Tempo típico
progress-share = { $solved } de { $tries } ({ $percent }%)
progress-no-safe-cell = Sem casa segura
progress-how-rated = A pontuação de um problema é estimada pela prova dele, e não pelos resultados de outros jogadores.
button-quiz = Ache você as jogadas melhores
quiz-title = Ache uma jogada melhor
quiz-guess = A jogada seguinte foi um chute desnecessário. Em vez dela, abra uma casa comprovadamente segura.
quiz-mine = A jogada seguinte abriu uma mina que dava para deduzir. Ponha bandeira nela, ou abra uma casa comprovadamente segura.
quiz-other-mine = Essa também é uma mina, mas não a que explodiu.
quiz-right = Correto, sua jogada está provada. A partida seguiu na moldura azul.
quiz-wrong = A casa que você escolheu também podia ser uma mina. A partida seguiu na moldura azul.

## Statistics

figures-title = Estatísticas
figures-values = Dados
figures-meanings = Significado
figure-time = Tempo
meaning-time = Do primeiro clique até o fim.
figure-bbbv = 3BV
meaning-bbbv = Quantos cliques o tabuleiro exige sem bandeiras. O primeiro valor conta os que foram feitos.
figure-speed = 3BV/s
meaning-speed = Sua velocidade: cliques necessários feitos por segundo.
figure-clicks = Cliques
meaning-clicks = Cliques esquerdos + direitos + os que abrem em volta de um número.
figure-ioe = IOE
meaning-ioe = Sua eficiência: cliques necessários feitos para cada clique seu.
figure-zini = ZiNi
figure-fewest = Cliques mínimos
figure-at-most = até { $clicks }
figure-cleared = Limpo
figure-click-rate = Cliques/s
button-watch-fewest = Ver os cliques mínimos
meaning-zini = Uma estimativa rápida do mínimo de cliques, que outros programas também usam.
meaning-fewest = O mínimo de cliques para limpar este tabuleiro, com bandeiras e acordes.
figure-effective = Efetivos
meaning-effective = Seus cliques que abriram uma casa ou puseram bandeira em uma mina.
figure-correctness = Precisão
meaning-correctness = A parcela dos seus cliques que foi efetiva.
figure-throughput = Rendimento
meaning-throughput = Cliques necessários feitos para cada clique efetivo.
figure-estimate = Estimativa
meaning-estimate = O tempo que o tabuleiro inteiro leva neste ritmo.
figure-rqp = RQP
meaning-rqp = O tempo dividido pela sua velocidade. Quanto menor, melhor.
figure-stnb = STNB
meaning-stnb = Um índice que compara partidas dos três níveis de competição.
figure-openings = Aberturas
meaning-openings = Áreas que se abrem de uma só vez.
figure-islands = Ilhas
meaning-islands = Grupos de números que não tocam nenhuma dessas áreas.
figure-path = Percurso
meaning-path = Quanto o ponteiro andou, em pixels de um tabuleiro com casas de 16 de largura.

## History and replays

history-title = Histórico
button-back-to-game = ‹ Voltar
history-games = Partidas
history-charts = Gráficos
history-records = Recordes
history-played = Data
history-flags = Bandeiras
history-with-flags = Bandeiras
history-no-flags = Sem bandeiras
history-named = { $name } { $value }
history-no-date = sem data
history-assisted = com auxílio
history-imported = Importada
history-imported-from = Importada: { $name }
history-won = Venceu
history-games-won = Vitórias
history-won-here = Venceu, sem importadas
history-restarts = { $restarts } { $restarts ->
        [1] reinício
       *[other] reinícios
    }
history-scope = Estes dados são de { $kind }.
history-legend = As linhas douradas são recordes, e as cinza não contam
history-meaning-bbbv = 3BV é quantos cliques um tabuleiro exige sem bandeiras
history-meaning-speed = 3BV/s é quantos cliques necessários você fez por segundo
history-meaning-ioe = IOE são os cliques necessários divididos pelos que você fez
history-lost = Perdeu
history-lost-at = Perdeu, { $percent }%
history-wins-and-losses = Vitórias e derrotas
history-best-time = Melhor tempo, { $level }
history-recent-mean = { $wins ->
        [1] Última vitória
       *[other] Média das últimas { $wins } vitórias
    }
history-won-of = { $wins } de { $games }
history-streak = Vitórias seguidas
history-streak-now = { $now }, recorde { $best }
history-nothing-yet = Suas partidas aparecerão aqui. Em Jogo > Arquivos, você pode importar replays de outros programas.
history-no-charts = Os gráficos aparecem após duas partidas em um mesmo nível. Treino não conta.
record-heading = Recorde
record-value = Melhor
record-time = Tempo
record-speed = Velocidade (3BV/s)
record-efficiency = Eficiência (IOE)
record-no-flags = Tempo sem bandeiras
record-for-bbbv = Tempo com 3BV de { $bbbv }
record-none = Sua primeira vitória vai marcar os primeiros recordes. Partidas de treino não contam.
history-level = Nível
history-mode = Modo
history-result = Resultado
history-order = Ordem
history-any-level = Todo nível
history-any-mode = Todo modo
history-any-result = Todo resultado
history-wins = Vitórias
history-losses = Derrotas
history-given-up = Desistiu
history-unknown =
    { $count ->
        [1] Mais 1 registro está guardado para uma versão mais nova do jogo.
       *[other] Mais { $count } registros estão guardados para uma versão mais nova do jogo.
    }
history-empty = Nenhuma partida corresponde a estes filtros.
history-count = { $games ->
        [1] 1 partida
       *[other] { $games } partidas
    }
chart-times = Tempos das vitórias, { $level }
chart-spread = Vitórias por tempo
chart-mean = média de { $wins }
chart-record = recorde
chart-bar = { $wins ->
        [1] 1 vitória
       *[other] { $wins } vitórias
    } entre { $from } e { $to }
chart-win-rate = Taxa de vitórias, últimas { $games } partidas
chart-speed = 3BV/s das vitórias, { $level }
history-speed = Velocidade
history-time-went = { $games ->
    [1] Para onde foi o tempo na sua última partida que não foi treino
   *[other] Para onde foi o tempo nas suas últimas { $games } partidas
}
history-no-hesitations = Nenhum padrão segurou você por muito tempo.
history-pattern-cost = { $count ->
    [1] Custou { $time } em uma hesitação.
   *[other] Custou { $time } em { $count } hesitações.
}
button-run = Ver
button-pause = Pausar
button-speed = Ritmo
button-next-mark = Outra marca
button-from-here = Jogar daqui
replay-title = Replay
replay-time = { $time } / { $total } s
replay-speed = { $speed }×
replay-by = Partida de { $player }
replay-solution = Esta solução sabe onde estão as minas e só põe bandeiras onde elas poupam cliques.
replay-needless = Riscos desnecessários: { $count }
replay-forced = Chutes forçados: { $count }
replay-wrong-flags = Bandeiras erradas: { $count }
replay-hesitations = Jogadas demoradas: { $count }
replay-wait = Você levou { $time } nesta jogada.
replay-sight = O padrão que levava a ela era "{ $pattern }".
button-practise-pattern = Treinar este padrão
replay-no-marks = Nenhum chute e nenhuma bandeira errada.
replay-reviewing = Procurando chutes e bandeiras erradas...
viewer-unproved-flag = Esta bandeira está em uma casa segura, e os números não provavam se ela era ou não.

## Keys

keys-title = Teclas
keys-board = No tabuleiro
keys-game = O jogo
keys-coach = O tutor
keys-view = A visão
keys-fixed = Sempre iguais
keys-choose = Escolha uma tecla para mudá-la.
keys-press = Aperte uma tecla para "{ $usage }". Delete remove; Esc cancela.
keys-reserved = Essa tecla não está disponível. Aperte outra, ou Esc.
keys-taken = { $key } não é mais "{ $usage }".
keys-are-reset = Cada tecla tem sua função padrão.
keys-menus = Menus
keys-menus-how = F10 ou Alt, depois as setas ou uma letra.
keys-dialogs = Diálogos e cartões
keys-dialogs-how = Tab, Enter e Esc; ← e → viram as páginas de um diálogo.
keys-pan = Mover
keys-pan-how = Shift + uma direção, Espaço + arrastar, ou a roda.
keys-zoom = Zoom
keys-zoom-how = Ctrl + a roda.
keys-region = Selecionar
keys-region-how = Ctrl + arrastar seleciona várias casas para jogar de uma vez; no Mac, Cmd + arrastar.
keys-replay = Replay
keys-replay-how = Espaço reproduz, ← e → dão um passo, S lista os ritmos, M vai à próxima marca e Enter assume o jogo.
keys-proof = Provas
keys-proof-how = A tecla da dica mostra a próxima linha, e Backspace, a anterior.
keys-analysis-how = De 0 a 8 e Backspace escolhem uma peça e a põem no cursor. Q escolhe a peça que pergunta o porquê.
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-space = Espaço
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
key-none = nenhuma
waiting = ...
usage-up = Cima
usage-down = Baixo
usage-left = Esquerda
usage-right = Direita
usage-region = Selecionar casas
usage-swap = Inverter abrir e marcar
usage-status = Dizer minas e tempo
usage-keys = Esta lista de teclas
usage-zoom-in = Ampliar
usage-zoom-out = Reduzir
usage-full-screen = Tela cheia

## Skins

skin-refused = { $folder } não é uma skin, então o tema fica como está. { $cause }
skin-missing = Faltam estas peças: { $tiles }.
skin-not-a-picture = { $tile } não é uma imagem PNG ou BMP completa.
skin-too-large = { $tile } tem mais de { $most } pixels de lado.
skin-not-square = { $tile } tem { $width } × { $height } pixels, e uma peça deve ser quadrada.
skin-odd-size = A peça { $tile } tem { $side } pixels de lado, e as outras têm { $usual }.
skin-not-kept = A skin só vai durar até o jogo fechar, pois não é possível salvar uma cópia dela: { $cause }.
skin-gone = A cópia salva da sua skin sumiu ou está danificada, então o tema é o Clássico. Carregue a skin de novo para recuperá-la.

## For screen readers

speech-board = Tabuleiro de Campo Minado. Colunas: { $columns }. Linhas: { $rows }. Minas: { $mines }. F10 abre os menus, e F1, a ajuda.
speech-shape = Forma: { $shape }.
speech-place = linha { $row }, coluna { $column }
speech-cell = { $tile }, { $place }.
speech-above = Acima: { $cells }.
speech-left = À esquerda: { $cells }.
speech-right = À direita: { $cells }.
speech-below = Abaixo: { $cells }.
tile-empty = vazia
tile-covered = fechada
tile-flag = bandeira
tile-question = interrogação
tile-mine = mina
tile-exploded = mina detonada
tile-wrong-flag = bandeira errada
tile-proved-safe = comprovadamente segura
tile-proved-mine = mina comprovada
tile-risk = { $percent }% de risco
tile-estimate = cerca de { $percent }% de risco
speech-opened-one = Aberta: { $tile }.
speech-opened = { $cells ->
    [1] 1 casa aberta.
   *[other] { $cells } casas abertas.
}
speech-flagged = Bandeira posta. Minas restantes: { $left }.
speech-questioned = Interrogação. Minas restantes: { $left }.
speech-unmarked = Marca removida. Minas restantes: { $left }.
speech-undone = Desfeito. Minas restantes: { $left }.
speech-nothing = Nada mudou.
speech-resumed = Partida retomada
speech-status = Minas restantes: { $left }. Segundos: { $seconds }.
speech-status-unknown = Não se sabe quantas minas restam.
speech-number-at = { $digit } na { $place }
lit-numbers = Números destacados: { $places }.
lit-outline = Contornadas: { $places }.
lit-group = Grupo { $letter }: { $places }.
lit-supposed-mines = Tracejadas, como mina: { $places }.
lit-supposed-safe = Tracejadas, como seguras: { $places }.
lit-played = Aberta em seguida: { $places }.
lit-impossible = Não bate: { $places }.
lit-satisfied = Números completos: { $places }.
lit-doubtful = Difíceis de ler: { $places }.
lit-safe = Com marca de segura: { $places }.
lit-mines = Com X: { $places }.
lit-guess = Circuladas: { $places }.
lit-wrong-flags = Bandeiras erradas: { $places }.
speech-region = Seleção de { $columns } por { $rows } casas
speech-ticked = marcado
speech-on = ativado
speech-off = desativado
speech-list = abre uma lista
speech-question = Enter equivale a "{ $answer }", e Escape cancela.
speech-step-back = Voltar um passo
speech-step-forward = Avançar um passo
speech-smaller = Diminuir
speech-larger = Aumentar
speech-unavailable = indisponível
speech-submenu = submenu
speech-previous-page = Página anterior
speech-next-page = Próxima página
