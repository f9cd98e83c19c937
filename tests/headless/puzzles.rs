//! Rated puzzles, the rush, the player's own mistakes, and the review as a quiz.

use KeyCode::*;
use bevy::prelude::*;
use minefield::{Cell, solver};
use minesweeper::{Content, GameState, Position};
use serde_json::{Value, json};

use crate::{
    backups::Device,
    coach::{ONE_TWO_ONE, says, started},
    harness::{Player, Setup, stored_games},
    lessons::position,
};

/// Presses the button of the row that has this name, on the page of puzzles.
fn start(player: &mut Player, name: &str) {
    player.keys(&[KeyL]);
    player.choose(&["Puzzles"]);
    player.until(|player| !player.shows("being searched"));
    let button = Vec2::new(player.area_of("Start").center().x, player.area_of(name).center().y);
    player.click_pixel(button);
    player.until(|player| !player.shows("Thinking"));
}

fn solve(player: &mut Player) {
    match solver::analyse(&position(player)).finish().unwrap().safe().first() {
        Some(cell) => player.click(cell.column, cell.row),
        None => player.keys(&[KeyG]),
    }
    player.settle();
}

/// Opens a cell that is safe, but not provably so.
fn be_lucky(player: &mut Player) {
    let analysis = solver::analyse(&position(player)).finish().unwrap();
    let safe: Vec<Cell> =
        player.all::<(&Position, &Content), _>(|(at, content)| (*content == Content::Safe).then_some(at.0));
    match safe.into_iter().find(|&cell| analysis.probability(cell).is_some_and(|risk| risk > 0.0)) {
        Some(lucky) => player.click(lucky.column, lucky.row),
        // Every safe cell of this puzzle is provable, so the only way to miss is to give up.
        None => player.keys(&[KeyG]),
    }
    player.settle();
}

fn rating(player: &mut Player) -> u32 {
    player.keys(&[KeyL]);
    player.choose(&["Progress"]);
    let caption = player.texts().into_iter().find(|text| text.starts_with("Your rating is ")).unwrap();
    assert!(caption.ends_with("It is still provisional."), "{caption}");
    player.keys(&[Escape]);
    caption.split(' ').find_map(|word| word.parse().ok()).unwrap()
}

#[test]
fn a_proved_move_raises_the_rating_and_a_lucky_click_is_a_miss_that_is_explained() {
    let mut player = Setup::returning().open();
    start(&mut player, "Rated puzzles");
    assert!(player.shows("0 / 8 puzzles tried for your first rating") && !player.shows("1500"));
    let puzzle = player.tiles();
    player.keys(&[KeyO, KeyP]);
    assert!(player.lit().is_empty() && player.tiles() == puzzle, "the odds give nothing away");
    solve(&mut player);
    let raised = rating(&mut player);
    assert!(player.shows("Correct") && raised > 1500);

    player.keys(&[Enter]);
    player.until(|player| player.shows("I must guess"));
    let (puzzle, has_proof) =
        (player.tiles(), !solver::analyse(&position(&mut player)).finish().unwrap().safe().is_empty());
    be_lucky(&mut player);
    assert!(player.shows("2 / 8") && !player.shows("−"), "a provisional rating shows no loss");
    assert!(player.shows("Missed") && rating(&mut player) < raised);
    let lowered = rating(&mut player);
    player.choose(&["Why?"]);
    // A proof of one line does not say which line it is at.
    let is_walking = !player.shows("Missed") && !player.shows("Why?") && !player.lit().is_empty();
    assert!(if has_proof { is_walking && player.tiles() == puzzle } else { player.tiles().contains('%') });

    let setup = player.close();
    assert!(stored_games(setup.folder.path()).is_empty());
    let mut player = setup.open();
    player.keys(&[KeyL]);
    says(&mut player, "Due now: 0. Later: 1. Mastered: 0.");
    player.choose(&["Progress"]);
    says(&mut player, &format!("Your rating is {lowered} after 2 puzzles."));
}

#[test]
fn a_rush_ends_after_three_minutes_or_three_misses_and_keeps_its_record() {
    let mut player = Setup::returning().open();
    start(&mut player, "Rush");
    assert!(player.header().ends_with("180"));
    let answer = |player: &mut Player, answer: fn(&mut Player)| {
        answer(player);
        player.wait(2000);
        player.until(|player| !player.shows("Thinking"));
    };
    (0..2).for_each(|_| answer(&mut player, solve));
    player.wait(175_000);
    assert!(player.header().ends_with("001") && !player.shows("Time is up."));
    player.wait(1000);
    says(&mut player, "New Record");
    player.choose(&["Again"]);
    player.until(|player| !player.shows("Thinking"));
    (0..3).for_each(|_| answer(&mut player, be_lucky));
    says(&mut player, "That was your third miss. Your best before this was 2.");
}

#[test]
fn a_rush_that_is_left_or_whose_window_is_closed_counts_with_its_score() {
    let mut setup = Setup::returning();
    for (solved, is_left) in [(1, true), (2, false)] {
        let mut player = setup.open();
        start(&mut player, "Rush");
        for _ in 0..solved {
            solve(&mut player);
            player.wait(2000);
            player.until(|player| !player.shows("Thinking"));
        }
        if is_left {
            player.keys(&[Escape]);
        }
        let mut player = player.close().open();
        player.keys(&[KeyL]);
        player.choose(&["Puzzles"]);
        says(&mut player, &format!("Your record is {solved}."));
        setup = player.close();
    }
}

#[test]
fn a_provable_loss_comes_back_after_a_restart_and_then_not_until_its_time() {
    let mut player = started(ONE_TWO_ONE);
    player.click(1, 2);
    player.until(|player| player.shows("Saved"));
    let mut player = player.close().open();
    start(&mut player, "Your mistakes");
    says(&mut player, "You lost a game here. Flag a cell that must be a mine.");
    assert_eq!(player.tiles(), "00000 11211 HHHFH HHHHH HHHHH");
    player.click(2, 2);
    says(&mut player, "That cell is safe, but here you are to find a mine.");
    player.flag(1, 2);
    says(&mut player, "No more are due for now.");
    player.keys(&[Enter, KeyL]);
    player.choose(&["Puzzles"]);
    says(&mut player, "Due now: 0. Later: 1. Mastered: 0. The next is due in 20 hours.");
}

#[test]
fn a_puzzle_keeps_the_size_that_the_player_gave_the_window() {
    let mut player = Setup::returning().open();
    player.resize(520.0, 800.0);
    player.settle();
    start(&mut player, "Rated puzzles");
    assert_eq!((player.shape(), player.window().size()), ([8, 8], Vec2::new(520.0, 800.0)));
    assert!(player.area_of("Puzzle").width() > 40.0);
}

fn tries(entries: &[(u64, &str, bool)]) -> Value {
    let entry = |&(at, pattern, solved): &(u64, &str, bool)| {
        let puzzle = json!({"pattern": pattern, "rating": 1400, "solved": solved, "time": 4200});
        json!({"training": {"id": format!("{at:x}"), "at": at, "puzzle": puzzle}})
    };
    json!({"minesweeper-backup": 1, "settings": {}, "history": entries.iter().map(entry).collect::<Vec<_>>(), "replays": {}})
}

#[test]
fn progress_from_two_devices_merges_to_the_same_in_either_order() {
    let (one, other) = (
        tries(&[(1, "1-1", true), (3, "1-2", false), (5, "1-2", true)]),
        tries(&[(2, "1-1", true), (4, "1-2", false)]),
    );
    let pages = [[&one, &other, &one], [&other, &one, &other]].map(|backups| {
        let mut player = Setup::returning().open();
        for backup in backups {
            player.drop_file("backup.json", backup.to_string());
            player.until(|player| player.shows("OK"));
            player.choose(&["OK"]);
        }
        player.keys(&[KeyL]);
        player.choose(&["Progress"]);
        says(&mut player, "after 5 puzzles");
        says(&mut player, "The 1-1 pattern 2 of 2 (100%) 4.2 s The 1-2 pattern 1 of 3 (33%) 4.2 s");
        let page = player.texts();
        player.choose(&["Practise"]);
        says(&mut player, "The 1-2 pattern");
        page
    });
    assert_eq!(pages[0], pages[1]);
    let device = Device::new();
    device.restore(&one);
    assert_eq!(device.back_up()["history"], one["history"]);
}

#[test]
fn the_review_can_ask_for_the_better_move_before_it_tells() {
    for (cell, remark) in
        [([2, 2], "Correct, your move is proved."), ([2, 4], "The cell that you chose could be a mine too.")]
    {
        let mut player = started(ONE_TWO_ONE);
        player.wait(1000);
        player.click(1, 2);
        player.keys(&[KeyV]);
        player.choose(&["Find the better moves yourself"]);
        says(&mut player, "The next move opened a mine that could be found.");
        let before = player.tiles();
        assert!(!player.shows("Why?") && player.lit().is_empty());
        player.click(cell[0], cell[1]);
        says(&mut player, remark);
        assert!(player.shows("Why?") && player.tiles().replace('_', "H") == before);
        player.keys(&[Escape]);
        assert_eq!(player.state(), GameState::Lost);
    }
}

#[test]
fn a_stuck_learner_gets_a_hint_and_the_puzzle_is_then_not_rated() {
    let mut player = Setup::returning().open();
    start(&mut player, "Rated puzzles");
    assert!(player.shows("0 / 8 puzzles tried for your first rating"), "{:?}", player.texts());
    player.keys(&[KeyH]);
    assert!(!player.lit().is_empty());
    player.keys(&[Escape]);
    solve(&mut player);
    assert!(player.shows("With a hint, this puzzle is not rated."));
    player.keys(&[Enter]);
    player.until(|player| player.shows("0 / 8 puzzles tried for your first rating"));
}

#[test]
fn a_rush_ends_by_offering_its_misses() {
    let mut player = Setup::returning().open();
    start(&mut player, "Rush");
    let mut missed = Vec::new();
    while !player.shows("The rush is over") && !player.shows("third miss") {
        let puzzle = player.tiles();
        be_lucky(&mut player);
        missed.extend(player.shows(&format!("{} of 3 misses", missed.len() + 1)).then_some(puzzle));
        player.wait(1600);
        player.until(|player| !player.shows("Thinking"));
    }
    player.choose(&["Try your misses again"]);
    while let Some(puzzle) = missed.pop() {
        player.until(|player| player.shows("You missed this puzzle before."));
        assert_eq!(player.tiles(), puzzle);
        solve(&mut player);
        player.keys(&[Enter]);
    }
    assert!(!player.shows("Your mistakes"));
}
