//! Proofs that are walked line by line.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::coach::{ONE_TWO_ONE, says, started, warned};

#[test]
fn a_hint_gives_the_numbers_then_each_line_and_then_plays_all_that_it_showed() {
    let mut player = started("... ... *.* ...");
    player.keys(&[KeyH]);
    says(&mut player, "Look at the three marked numbers.");
    player.choose(&["Why?"]);
    says(&mut player, "The 1-2-1 pattern");
    let first = (player.texts(), player.lit());
    assert!(player.shows("1 of "));
    // The letter is twice on the board and once in the sentence.
    assert_eq!(player.texts().iter().filter(|text| *text == "A").count(), 3, "{:?}", player.texts());
    player.choose(&["Next"]);
    assert!(player.shows("2 of ") && player.lit() != first.1);
    player.keys(&[Backspace]);
    assert_eq!((player.texts(), player.lit()), first);
    while !player.shows("Play it") {
        player.choose(&["Next"]);
    }
    assert_eq!(player.tiles(), "000 121 HHH HHH");
    player.choose(&["Play it"]);
    assert!(player.lit().is_empty() && player.tiles() == "000 121 F2F HHH");
}

#[test]
fn a_line_is_spoken_with_the_places_of_its_number_and_its_group() {
    let mut player = started("... ... *.* ...");
    player.keys(&[KeyH, KeyH]);
    let news = player.news();
    assert!(
        news.contains("This 1 at row 2, column 1 touches two covered cells. Call them A. They hold its one mine."),
        "{news}"
    );
    assert!(news.contains("Group A: row 3, column 1; row 3, column 2."), "{news}");
}

#[test]
fn the_mines_that_a_proof_counts_are_proved_first() {
    let mut player = started("..*.. ..*.. ..... ....*");
    player.flag(3, 1);
    player.keys(&[KeyH, KeyH]);
    says(&mut player, "First, the mines");
    assert!(player.lit().contains(&[2, 1]));
}

#[test]
fn the_explaining_solver_walks_each_line_and_can_be_held_back_or_hurried() {
    let mut player = started(ONE_TWO_ONE);
    let before = player.tiles();
    player.choose(&["Coach", "Watch the solver", "Explaining each step"]);
    says(&mut player, "1 of ");
    player.wait(4000);
    says(&mut player, "2 of ");
    player.keys(&[Backspace]);
    player.wait(4000);
    assert!(player.shows("1 of ") && player.tiles() == before);
    player.choose(&["Next"]);
    assert!(player.shows("2 of "));
    player.until(|player| {
        player.wait(4000);
        player.state() == GameState::Won
    });
}

#[test]
fn no_line_is_over_25_words() {
    let mut titles = std::collections::BTreeSet::new();
    for seed in 1..=6 {
        let mut setup = warned().size("9x9x27").setting("mode", "no-guess-deep");
        setup.launch.seed = Some(seed);
        let mut player = setup.open();
        while player.state() != GameState::Won {
            assert_ne!(player.state(), GameState::Lost);
            player.keys(&[KeyH]);
            player.until(|player| !player.shows("Thinking") && !player.shows("Looking for"));
            for line in player.news().lines().filter(|line| !line.contains(": row ")) {
                // A spoken place, such as "at row 2, column 3", is not on the card.
                let words = line.split(' ').count() - 5 * line.matches(" at row ").count();
                assert!(words <= 25, "{line}");
                titles.extend((!line.ends_with('.')).then(|| line.to_owned()));
            }
        }
    }
    assert!(["The 1-1 pattern", "The 1-2 pattern", "Count the mines"].iter().all(|&title| titles.contains(title)));
}
