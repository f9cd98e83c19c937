//! The size of the window and of what is in it.

use KeyCode::*;
use bevy::prelude::*;

use crate::harness::{Player, Setup};

#[test]
fn cells_are_twice_the_display_scale_and_shrink_to_fit() {
    for (scale, beginner, expert) in [(1.0, 32, 32), (1.25, 48, 32), (1.5, 48, 32), (2.0, 64, 32)] {
        let mut player = Setup { scale, ..default() }.open();
        for (key, cell) in [(F5, beginner), (F7, expert)] {
            player.keys(&[key]);
            assert_eq!(player.cell_size(), cell, "{scale}");
            let frame = (10 * cell / 16) as f32;
            assert_eq!(player.window().physical_size().as_vec2(), player.board_area().max + frame);
        }
    }
}

#[test]
fn every_menu_and_dialog_is_whole_on_the_smallest_boards() {
    let openings: [&[KeyCode]; 22] = [
        &[F10, ArrowRight, KeyT],
        &[F10, ArrowRight, KeyU],
        &[F10, ArrowRight, KeyO],
        &[KeyK],
        &[KeyK, ArrowLeft],
        &[F10, KeyH],
        &[F10, KeyF],
        &[F10, ArrowRight, KeyY],
        &[F10, KeyG],
        &[F10, KeyS],
        &[F10, ArrowLeft, ArrowLeft, KeyW],
        &[KeyH],
        &[],
        &[F10],
        &[F10, KeyC],
        &[F10, KeyT],
        &[F10, ArrowRight],
        &[F10, ArrowRight, KeyN],
        &[F10, ArrowRight, KeyS],
        &[F10, ArrowRight, KeyL],
        &[F10, ArrowLeft, KeyA],
        &[F1],
    ];
    for (size, locale, scale) in
        [("beginner", "en", 1.0), ("1x1x0", "zh", 1.0), ("1x1x0", "en", 1.5), ("beginner", "zh", 2.0)]
    {
        let mut setup = Setup { scale, ..default() }.size(size);
        setup.launch.locales = vec![locale.into()];
        let mut player = setup.open();
        player.keys(&[F10, ArrowRight, KeyS, Digit1]);
        let (snug, board) = (player.window().physical_size(), player.board_area());
        for keys in openings {
            player.keys(keys);
            let window = Rect::from_corners(Vec2::ZERO, player.window().physical_size().as_vec2());
            for (text, area) in player.labels() {
                assert!(!area.is_empty() && window.union(area) == window, "{text:?} at {area:?} in {window:?}");
            }
            assert_eq!(player.board_area(), board);
            player.keys(&[Escape, Escape]);
            assert_eq!(player.window().physical_size(), snug);
        }
    }
}

#[test]
fn at_the_default_size_no_menu_or_dialog_resizes_the_window() {
    let mut player = Player::new();
    let snug = player.window().physical_size();
    for path in [["Game", "Best times..."], ["Game", "Custom..."], ["Options", "Size"], ["Help", "How to play"]] {
        player.choose(&path);
        assert_eq!(player.window().physical_size(), snug, "{path:?}");
        player.keys(&[Escape, Escape]);
    }
}

#[test]
fn a_board_that_fits_at_1x_shows_whole() {
    let mut player = Setup::default().size("117x57x9").open();
    assert_eq!(player.shape(), [117, 57]);
    assert!(player.window().physical_size().cmplt(UVec2::new(1920, 1080)).all());
}

#[test]
fn the_banner_goes_under_a_board_that_it_would_hide() {
    let mut player = Setup::default().size("40x1x39").open();
    let board = player.board_area();
    player.click(0, 0);
    player.settle();
    let text = player.area_of("New Record").union(player.area_of("You won in 0.000 s"));
    assert!(text.min.y >= board.max.y && text.max.y <= player.window().height());
    assert_eq!(player.board_area(), board);
}

#[test]
fn the_game_follows_a_size_that_the_player_chose_until_the_level_changes() {
    let mut player = Player::new();
    let snug = player.window().physical_size();
    player.flag(1, 1);
    for (width, height, cell) in [(1000.0, 990.0, 64), (500.0, 500.0, 32), (200.0, 260.0, 16)] {
        player.resize(width, height);
        player.settle();
        assert_eq!((player.window().size(), player.cell_size()), (Vec2::new(width, height), cell));
        assert_eq!((player.board_area().center().x, &player.tiles()[..13]), (width / 2.0, "HHHHHHHHH HFH"));
    }
    player.keys(&[F2, F10]);
    assert_eq!(player.window().size(), Vec2::new(200.0, 260.0));
    player.keys(&[F7]);
    player.keys(&[F5]);
    assert_eq!(player.window().physical_size(), snug);
}
