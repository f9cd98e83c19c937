//! Fair and strict guesses in the whole app.

use KeyCode::*;
use bevy::prelude::*;
use minefield::{
    Cell, Cover, Phase,
    coach::Fairness,
    replay::{self, Format, Replay, Standing},
};
use minesweeper::{AdjacentCount, CellState, Content, GameState, Position};

use crate::{
    coach::ONE_TWO_ONE,
    harness::{Player, Setup, stored_games},
};

/// After a click on the 0 in the middle, there is a 50/50 at each end.
const TWO_FIFTY_FIFTIES: &str = "*.....* .......";

fn start(board: &str, fairness: Option<Fairness>, [column, row]: [u16; 2]) -> Player {
    let mut setup = Setup::default().setting("knows-practice", true).board(board);
    setup.launch.fairness = fairness;
    let mut player = setup.open();
    player.click(column, row);
    player
}

/// Checks that each cell counts the mines around it, and returns the mines.
fn mines(player: &mut Player) -> Vec<Cell> {
    let mut mines = player.all::<(&Position, &Content), _>(|(at, content)| (*content == Content::Mine).then_some(at.0));
    player.all::<(&Position, &AdjacentCount), ()>(|(at, count)| {
        assert_eq!(mines.iter().filter(|&&mine| mine != at.0 && mine.touches(at.0)).count(), usize::from(count.0));
        None
    });
    mines.sort();
    mines
}

#[test]
fn both_sides_of_a_fifty_fifty_are_safe_and_look_the_same_even_after_an_undo() {
    for fairness in [Fairness::Fair, Fairness::Strict] {
        let mut player = start(TWO_FIFTY_FIFTIES, Some(fairness), [3, 0]);
        for (row, tiles) in [(1, "H10001H 110001H"), (0, "110001H H10001H"), (1, "H10001H 110001H")] {
            let before = player.texts();
            player.click(0, row);
            assert_eq!((player.tiles().as_str(), player.news().as_str()), (tiles, "Opened: 1."));
            assert_eq!((mines(&mut player).len(), player.texts()), (2, before));
            player.keys(&[KeyU]);
        }
    }
}

#[test]
fn a_needless_guess_always_loses_in_strict_and_is_left_to_luck_in_fair() {
    let by_click: fn(&mut Player) = |player| player.click(1, 4);
    let by_chord: fn(&mut Player) = |player| {
        player.click(2, 2);
        player.flag(1, 2);
        player.flag(3, 2);
        player.click(2, 2);
        player.click(1, 3);
        player.flag(0, 4);
        player.click(1, 3);
    };
    let mut player = start(ONE_TWO_ONE, Some(Fairness::Fair), [0, 0]);
    by_click(&mut player);
    assert_eq!(player.state(), GameState::Playing);
    let mut player = start(ONE_TWO_ONE, Some(Fairness::Fair), [0, 0]);
    player.click(0, 4);
    assert_eq!(player.state(), GameState::Lost);

    for guess in [by_click, by_chord] {
        let mut player = start(ONE_TWO_ONE, Some(Fairness::Strict), [0, 0]);
        guess(&mut player);
        assert_eq!((player.state(), mines(&mut player).len()), (GameState::Lost, 3), "{}", player.tiles());
        player.until(|player| player.shows("In Strict mode, a needless guess always hits a mine."));
    }
}

#[test]
fn a_game_whose_mines_moved_is_resumed_replayed_counted_and_exported() {
    let mut player = start(TWO_FIFTY_FIFTIES, Some(Fairness::Fair), [3, 0]);
    player.click(0, 0);
    let moved = mines(&mut player);
    let mut player = player.close().open();
    player.keys(&[KeyP]);
    assert_eq!((player.tiles().as_str(), mines(&mut player)), ("110001H H10001H", moved.clone()));
    player.click(6, moved[1].row);
    let (last, tiles) = (mines(&mut player), player.tiles());
    assert_eq!(player.state(), GameState::Won);
    player
        .until(|player| player.shows("You took 2 guesses. In Classic, the chance of surviving them all would be 25%."));

    player.keys(&[KeyV]);
    player.wait(3000);
    assert_eq!((player.tiles(), player.shows("Forced guesses: 2")), (tiles, true));

    let stored = stored_games(player.close().folder.path()).remove(0);
    assert_eq!(stored.result["mode"], "fair");
    let replay = Replay::of_log(stored.log.unwrap(), Standing::Fair).unwrap();
    let again = replay::read(Format::Evf, &replay::write(Format::Evf, &replay).unwrap()).unwrap();
    assert!(last.iter().all(|&mine| again.layout.is_mine(mine)));
    assert_eq!(again.statistics().phase, Phase::Won);
}

#[test]
fn the_card_of_a_classic_game_counts_its_guesses_too() {
    let mut player = start(TWO_FIFTY_FIFTIES, None, [3, 0]);
    player.click(0, 0);
    player.until(|player| player.shows("You took 1 guess. The chance of surviving it was 50%."));
    start("*.. ... ...", None, [2, 2]).until(|player| player.shows("You took no guess."));
}

#[test]
fn the_first_click_on_a_known_board_is_a_forced_guess() {
    assert_ne!(start(ONE_TWO_ONE, Some(Fairness::Fair), [1, 2]).state(), GameState::Lost);
}

#[test]
fn each_mode_is_kept_and_has_best_times_of_its_own() {
    let mut player = Setup::returning().setting("level", "5x1x1").setting("first-click", "safe").open();
    let modes: [(&[&str], &str); 4] = [
        (&["Classic", "Fair"], "fair"),
        (&["Fair", "Strict"], "strict"),
        (&["Boards that need no guess"], "strict-no-guess"),
        (&["Strict", "Classic"], "ordinary"),
    ];
    for (path, _) in modes {
        player.choose_game(path);
        player.keys(&[F2]);
        player = player.close().open();
        // In one row, the first number or the count of mines proves every safe cell.
        player.click(0, 0);
        player.open_all_safe_cells();
        player.until(|player| player.shows("New Record"));
    }
    let mut stored: Vec<_> = stored_games(player.close().folder.path()).into_iter().map(|game| game.result).collect();
    stored.sort_by_key(|game| game["ended"].as_i64());
    let names: Vec<&str> = stored.iter().map(|game| game["mode"].as_str().unwrap_or("ordinary")).collect();
    assert_eq!(names, modes.map(|(_, name)| name));
}

#[test]
fn every_guess_loses_in_strict_on_a_board_that_needs_none() {
    let mut setup = Setup::returning().size("expert");
    (setup.launch.fairness, setup.launch.no_guess, setup.launch.seed) = (Some(Fairness::Strict), true, Some(1));
    let mut player = setup.open();
    player.click(0, 0);
    player.until(|player| player.state() == GameState::Playing);
    let mined = mines(&mut player);
    let far = (20..30).map(|column| Cell::new(column, 15)).find(|cell| !mined.contains(cell)).unwrap();
    player.click(far.column, far.row);
    assert_eq!((player.state(), mines(&mut player).len()), (GameState::Lost, 99));
}

#[test]
fn a_retry_is_on_the_mines_as_they_lay_at_the_end() {
    let mut player = start(TWO_FIFTY_FIFTIES, Some(Fairness::Fair), [3, 0]);
    player.click(0, 0);
    player.click(0, 1);
    let last = mines(&mut player);
    player.choose(&["Retry"]);
    player.click(3, 0);
    assert!(mines(&mut player) == last && last.contains(&Cell::new(0, 1)));
}

#[test]
fn the_game_exports_each_mode_under_its_own_standing() {
    for (guesses, standing) in [("classic", Standing::Opening), ("fair", Standing::Fair), ("strict", Standing::Strict)]
    {
        let setup = Setup::returning().size("5x1x1").setting("guesses", guesses);
        let folder = setup.folder.path().join("records");
        std::fs::create_dir(&folder).unwrap();
        let mut player = setup.setting("record-folder", folder.to_str().unwrap()).open();
        player.click(0, 0);
        player.open_all_safe_cells();
        player.settle();
        let file = std::fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
        assert_eq!(replay::read(Format::Evf, &std::fs::read(file).unwrap()).unwrap().standing, standing);
    }
}

#[test]
fn past_the_solvers_budget_the_player_is_told_and_the_mines_stay() {
    let size = minefield::Size::new(100, 100, 2500).unwrap();
    let deal = |mines, seed| {
        let size = minefield::Size::new(100, 100, mines).unwrap();
        minefield::Layout::deal(size, minefield::FirstClick::Safe, Cell::new(0, 0), seed)
    };
    let (layout, picked) = (deal(2500, 1), deal(3300, !1));
    let number = |cell| (b'0' + size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8) as char;
    let rows = |sign: &dyn std::ops::Fn(Cell) -> char| -> String {
        size.cells().flat_map(|cell| [sign(cell)].into_iter().chain((cell.column == 99).then_some('\n'))).collect()
    };
    let real = rows(&|cell| if layout.is_mine(cell) { '*' } else { number(cell) });
    // An open 0 would open its neighbours, and make the position easier.
    let is_open = |cell| picked.is_mine(cell) && !layout.is_mine(cell) && number(cell) != '0';
    let view = rows(&|cell| if is_open(cell) { number(cell) } else { 'U' });
    let mut player = Setup::returning().setting("guesses", "strict").setting("knows-practice", true).open();
    player.drop_file("tangle.board", format!("rows: 100\ncolumns: 100\nmines: 2500\n[real]\n{real}[view]\n{view}"));
    let before = mines(&mut player);
    let mut shown = minefield::VisibleBoard::new(size);
    player.all::<(&Position, &CellState, &AdjacentCount), ()>(|(at, state, count)| {
        (state.0 == Cover::Open).then(|| shown.set(at.0, minefield::Seen::Number(count.0)))
    });
    let analysis = minefield::solver::analyse(&shown).finish().unwrap();
    let is_lucky = |cell: &Cell| !layout.is_mine(*cell) && analysis.probability(*cell).is_some_and(|risk| risk > 0.3);
    let guess = size.cells().find(|cell| cell.column < 20 && is_lucky(cell)).unwrap();
    player.keys(&[Digit0]);
    player.click(guess.column, guess.row);
    player.until(|player| player.shows("too tangled to tell"));
    assert_eq!((player.state(), mines(&mut player)), (GameState::Playing, before));
}

#[test]
fn the_solver_never_loses_in_strict() {
    for seed in 0..3 {
        let mut setup = Setup::default().size("9x9x25");
        (setup.launch.fairness, setup.launch.seed) = (Some(Fairness::Strict), Some(seed));
        let mut player = setup.open();
        player.choose(&["Coach", "Watch the solver", "Fastest"]);
        player.until(|player| matches!(player.state(), GameState::Won | GameState::Lost));
        assert_eq!((player.state(), mines(&mut player).len()), (GameState::Won, 25));
    }
}

#[test]
fn on_a_huge_board_clicks_wait_in_order_behind_a_ruling() {
    let mut setup = Setup::default().size("1000x1000x300000").setting("first-click", "safe");
    (setup.launch.fairness, setup.launch.seed) = (Some(Fairness::Fair), Some(1));
    let mut player = setup.open();
    player.click(5, 5);
    let mine = player.all::<(&Position, &Content), _>(|(at, content)| (*content == Content::Mine).then_some(at.0));
    let (corner, shown) = (
        player.all::<(&Position, &CellState), _>(|(at, state)| (state.0 == Cover::Open).then_some(at.0)),
        player.tiles(),
    );
    assert_eq!(corner.len(), 1, "{shown}");
    let is_in_view =
        |mine: &&Cell| mine.column == corner[0].column + 4 && (0..10).contains(&mine.row.wrapping_sub(corner[0].row));
    let row = 5 + mine.iter().find(is_in_view).unwrap().row - corner[0].row;
    // The flag would stop the click if it came first.
    player.click(9, row);
    player.flag(9, row);
    player.flag(2, 2);
    player.until(|player| player.layer(2, 2) == 11);
    assert!(player.layer(9, row.into()) <= 8 && player.state() == GameState::Playing);
}

#[test]
fn an_analysed_position_is_played_on_mines_that_fit_it() {
    let mut player = Setup::returning().open();
    player.drop_file("position.mine", "7x2x2\nF10001H\nH10001H\n");
    player.choose(&["Play from here"]);
    assert_eq!((player.tiles().as_str(), player.state()), ("F10001H H10001H", GameState::Playing));
    assert_eq!(mines(&mut player).iter().map(|mine| mine.column).collect::<Vec<_>>(), [0, 6]);
    player.keys(&[KeyU]);
    assert_eq!(
        (player.tiles().as_str(), player.window().title.as_str()),
        ("F10001H H10001H", "Minesweeper (practice)")
    );
    let mine = mines(&mut player)[1];
    player.click(mine.column, mine.row);
    player.until(|player| player.shows("You took 1 guess."));
    // Beside the player's click, only the first open and the flag of the position count.
    player.choose(&["Details", "All figures"]);
    assert!(player.shows("Clicks 2 + 1 + 0"), "{:?}", player.texts());
}

#[test]
fn a_game_that_is_chosen_in_a_lesson_starts_in_its_mode() {
    let mut player = Setup::default().open();
    player.choose(&["Teach me"]);
    player.choose_game(&["Classic", "Fair"]);
    assert!(player.shows("Fair") && player.state() != GameState::Playing, "{:?}", player.texts());
}
