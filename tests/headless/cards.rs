//! The dock: the result's card, the tool strip and the status, by mouse, finger and keyboard.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::{Content, GameState, Host, Position};

use crate::{
    coach::warned,
    harness::{Player, Setup},
    records::DENSE,
};

fn hit_a_mine(player: &mut Player) {
    let mine = player.all::<(&Position, &Content), _>(|(at, content)| (*content == Content::Mine).then_some(at.0))[0];
    player.click(mine.column, mine.row);
    player.settle();
}

#[test]
fn a_result_is_set_against_the_best_time_and_the_streak() {
    let mut player = Setup::default().size(DENSE).open();
    let wins = [
        (3000, &["New Record", "3.000 s"][..]),
        (2250, &["New Record", "0.750 s faster", "2 wins in a row"]),
        (4000, &["You won", "+1.750 s", "Your best is 2.250 s · 3 wins in a row"]),
        (2250, &["You won", "a tie"]),
    ];
    for (time, lines) in wins {
        player.win_in(time);
        player.settle();
        let texts = player.texts();
        assert!(lines.iter().all(|&line| texts.contains(&line.into())) && !player.shows("Retry"), "{texts:?}");
        player.choose(&["New game"]);
    }
    player.click(0, 0);
    hit_a_mine(&mut player);
    assert!(player.shows("% cleared") && player.shows("That ends a run of 4 wins."));
    player.choose(&["Review"]);
    assert!(player.shows("Next mark"));
}

#[test]
fn the_tools_hint_show_odds_undo_and_pause() {
    let mut player = warned().board("..... ..... .*.*. ..... *....").open();
    player.choose(&["Undo", "Pause"]);
    assert_eq!(player.state(), GameState::Ready, "neither applies yet");
    player.click(0, 0);
    player.choose(&["Odds"]);
    assert!(player.tiles().contains("smsms"));
    player.choose(&["×", "Hint", "Why?"]);
    while !player.shows("Play it") {
        player.choose(&["Hint"]);
    }
    player.choose(&["Play it"]);
    assert!(!player.tiles().contains("HHHHH HHHHH HHHHH"));
    player.choose(&["Undo"]);
    assert_eq!(player.tiles(), "00000 11211 HHHHH HHHHH HHHHH");
    player.choose(&["Pause"]);
    assert!(player.shows("Paused"));
    player.choose(&["Resume"]);
    assert!(player.tiles().starts_with("00000"));
}

#[test]
fn the_status_names_the_level_and_the_mode_and_practice_as_soon_as_it_is() {
    let mut player = warned().size("expert").page(Host::Page, 1280.0, 720.0).open();
    let status = |player: &mut Player| {
        let mut labels = player.labels();
        labels.retain(|(_, area)| area.max.y <= 24.0 && area.min.x > 640.0);
        labels.sort_by(|one, other| one.1.min.x.total_cmp(&other.1.min.x));
        labels.into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(status(&mut player), "Expert");
    player.choose_game(&["Classic", "No guessing"]);
    assert_eq!(status(&mut player), "Expert · No guessing");
    player.keys(&[KeyO]);
    assert_eq!(status(&mut player), "Expert · No guessing · Practice");
}

#[test]
fn tab_reaches_each_button_of_a_card_and_each_tool_and_speech_names_it() {
    let mut player = crate::coach::started(crate::coach::ONE_TWO_ONE);
    player.click(1, 2);
    player.until(|player| player.shows("Why?") && player.shows("Practise"));
    let mut reached = Vec::new();
    for _ in 0..12 {
        player.keys(&[Tab]);
        reached.push(player.focus()[1].clone());
    }
    assert_eq!(
        reached,
        [
            "Details",
            "New game",
            "Review",
            "Undo",
            "Retry",
            "Why?",
            "Practise your mistake",
            "Close",
            "Hint",
            "Undo",
            "Open, on",
            "Flag"
        ]
    );
    player.keys(&[Tab, Tab, Tab]);
    assert_eq!(player.focus(), ["You hit a mine", "New game"]);
    player.keys(&[Enter]);
    assert!(player.state() == GameState::Ready && player.focus()[0].contains("Minesweeper board"));
}

#[test]
fn a_card_that_is_too_long_for_the_dock_scrolls_by_wheel_finger_and_key() {
    let ways: [fn(&mut Player, Vec2); 3] = [
        |player, at| {
            player.point_at_pixel(at);
            player.turn_wheel(0.0, -100.0);
        },
        |player, at| player.stroke(at, Vec2::NEG_Y * 5000.0),
        |player, _| player.keys(&[PageDown; 30]),
    ];
    for scroll in ways {
        let mut player =
            Setup::default().size("9x9x0").page(Host::Page, 320.0, 480.0).setting("show-statistics", true).open();
        player.click(0, 0);
        player.settle();
        let (board, at) = (player.board_area(), player.area_of("Review").center());
        assert!(player.area_of("All figures").min.y > 480.0);
        scroll(&mut player, at);
        player.settle();
        assert!(player.clip_of("Challenge a friend").contains(player.area_of("Challenge a friend").center()));
        assert_eq!((player.board_area(), player.state()), (board, GameState::Won));
    }
}
