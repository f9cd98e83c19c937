//! Logs in which mines move or assists play.

use minefield::{
    formats::log,
    replay::{self, Format, Replay, Standing},
    *,
};

/// Plays the events on a board of 7 × 2 cells, which has a 50/50 at each end after its first open.
fn play(rules: Rules, events: impl IntoIterator<Item = Event>) -> (Game, PlainGrid) {
    let size = Size::new(7, 2, 2).unwrap();
    let layout = Layout::new(size, [Cell::new(0, 0), Cell::new(6, 0)]).unwrap();
    let (mut game, mut grid) = (Game::new(size, rules), PlainGrid::new(size));
    for (time, event) in (0..).zip([open(3, 0), Event::MinesLaid(layout)].into_iter().chain(events)) {
        game.apply(Entry::new(100 * time, event), &mut grid);
    }
    (game, grid)
}

fn open(column: u16, row: u16) -> Event {
    Event::Move(Move::Open(Cell::new(column, row)))
}

fn flip(cells: &[[u16; 2]]) -> Event {
    Event::MinesMoved(cells.iter().map(|&[column, row]| Cell::new(column, row)).collect())
}

#[test]
fn mines_never_move_so_that_the_total_or_an_open_cell_changes() {
    let (_, unmoved) = play(Rules::RANKED, []);
    let wrong: [&[[u16; 2]]; 5] =
        [&[[0, 0]], &[[0, 0], [6, 1]], &[[0, 0], [3, 0]], &[[0, 0], [9, 9]], &[[0, 1], [0, 1]]];
    for cells in wrong {
        assert_eq!(play(Rules::RANKED, [flip(cells)]).1, unmoved, "{cells:?}");
    }
}

#[test]
fn each_standing_survives_an_export_of_a_game_whose_mines_moved() {
    let (game, _) = play(Rules::RANKED, [flip(&[[0, 0], [0, 1]]), open(0, 0), open(6, 1)]);
    assert_eq!(log::read(game.size(), &log::write(game.size(), game.log())).unwrap(), game.log());
    for (standing, mode) in
        [(Standing::StrictNoGuess, 6), (Standing::Strict, 7), (Standing::Fair, 8), (Standing::Density, 3)]
    {
        let replay = Replay::of_log(game.log().to_vec(), standing).unwrap();
        assert_eq!(replay::write(Format::Evf, &replay).unwrap()[8..10], [0, mode]);
        for format in [Format::Evf, Format::Rawvf] {
            let again = replay::read(format, &replay::write(format, &replay).unwrap()).unwrap();
            assert_eq!((again.standing, again.statistics().phase), (standing, Phase::Won));
            assert!(again.layout.is_mine(Cell::new(0, 1)));
        }
    }
}

#[test]
fn follow_ups_are_undone_with_their_move_and_export_as_help() {
    let mut rules = Rules::RANKED;
    rules.assists.chains_chords = true;
    let flag = |column| Event::FollowUp(vec![Move::Mark(Cell::new(column, 0))]);
    let (game, grid) = play(rules, [open(0, 1), flag(0), flag(6), Event::Undo]);
    assert_eq!((&grid, game.can_undo()), (&play(rules, []).1, false));
    assert_eq!(log::read(game.size(), &log::write(game.size(), game.log())).unwrap(), game.log());

    let (game, _) = play(rules, [open(0, 1), flag(0), open(6, 1)]);
    let file = replay::write(Format::Evf, &Replay::of_log(game.log().to_vec(), Standing::Standard).unwrap()).unwrap();
    let again = replay::read(Format::Evf, &file).unwrap();
    assert_eq!((again.standing, again.statistics().phase), (Standing::Aided, Phase::Won));
}

#[test]
fn an_open_that_follows_a_move_is_a_click_but_one_that_sets_up_a_position_is_not() {
    let cell = Cell::new(0, 1);
    let (followed, followed_grid) = play(Rules::RANKED, [Event::FollowUp(vec![Move::Open(cell)])]);
    let (set_up, grid) = play(Rules::RANKED, [Event::SetUp(vec![cell])]);
    assert_eq!((followed.clicks().left, set_up.clicks().left), (2, 1));
    assert_eq!((grid, set_up.can_undo()), (followed_grid, false));
    assert_eq!(Replay::of_log(set_up.log().to_vec(), Standing::Known).unwrap().statistics().correctness(), Some(1.0));
    assert_eq!(log::read(set_up.size(), &log::write(set_up.size(), set_up.log())).unwrap(), set_up.log());
}

#[test]
fn the_chance_of_surviving_a_chord_is_that_of_all_its_cells_together() {
    let size = Size::new(2, 2, 1).unwrap();
    let (number, mine) = (Cell::new(0, 0), Cell::new(1, 1));
    let layout = Layout::new(size, [mine]).unwrap();
    let events =
        [open(0, 0), Event::MinesLaid(layout), Event::Move(Move::Mark(mine)), Event::Move(Move::Chord(number))];
    let replay = Replay::of_log(events.map(|event| Entry::new(0, event)).into(), Standing::Known).unwrap();
    let survival = replay.review().finish()[0].survival.unwrap();
    assert!((survival - 1.0 / 3.0).abs() < 1e-9, "{survival}");
}

#[test]
fn a_review_finds_the_guess_in_the_second_of_several_chords() {
    let cell = |column| Cell::new(column, 0);
    let layout = Layout::new(Size::new(9, 1, 3).unwrap(), [0, 6, 8].map(cell)).unwrap();
    let flags = Event::Moves([0, 4].map(|column| Move::Mark(cell(column))).into());
    let chords = Event::Moves([1, 5].map(|column| Move::Chord(cell(column))).into());
    let events = [flags, open(1, 0), Event::MinesLaid(layout), Event::SetUp(vec![cell(5)]), chords];
    let replay = Replay::of_log(events.map(|event| Entry::new(0, event)).into(), Standing::Known).unwrap();
    assert!(replay.review().finish()[0].cells.contains(&cell(6)));
}
