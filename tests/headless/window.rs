//! The size of the window and of what is in it.

use KeyCode::*;
use bevy::prelude::*;

use minesweeper::Host;

use crate::harness::Setup;

#[test]
fn cells_are_twice_the_display_scale_and_shrink_to_fit() {
    for (scale, beginner, expert) in [(1.0, 32, 32), (1.25, 48, 47), (1.5, 48, 45), (2.0, 64, 32)] {
        let mut player = Setup { scale, ..Setup::returning() }.setting("tool-strip", false).open();
        for (key, cell) in [(F5, beginner), (F7, expert)] {
            player.keys(&[key]);
            assert_eq!(player.cell_size(), cell, "{scale}");
            let frame = 10.0 * (cell as f32 / 16.0).round();
            assert_eq!(player.window().physical_size().as_vec2(), player.board_area().max + frame);
        }
    }
}

#[test]
fn every_menu_and_dialog_is_whole_on_the_smallest_boards() {
    let openings: [&[KeyCode]; 19] = [
        &[F10, ArrowRight, KeyS, ArrowRight],
        &[F10, ArrowRight, KeyS, ArrowLeft, ArrowLeft],
        &[F10, ArrowRight, KeyS, ArrowLeft, Tab, Tab, Space],
        &[KeyK],
        &[KeyK, ArrowLeft],
        &[F10, KeyH],
        &[F10, KeyF],
        &[F10, KeyG],
        &[F10, KeyS],
        &[F10, ArrowLeft, ArrowLeft, KeyW],
        &[KeyH],
        &[],
        &[F10],
        &[F10, KeyC],
        &[F10, KeyT],
        &[F10, ArrowRight],
        &[F10, ArrowRight, KeyS],
        &[F10, ArrowLeft, KeyA],
        &[F1],
    ];
    for (size, locale, scale) in
        [("beginner", "en", 1.0), ("1x1x0", "zh", 1.0), ("1x1x0", "en", 1.5), ("beginner", "zh", 2.0)]
    {
        let mut setup = Setup { scale, monitor: (Vec2::new(1920.0, 1080.0) * scale).as_uvec2(), ..default() }
            .size(size)
            .setting("cell-size", 12);
        setup.launch.locales = vec![locale.into()];
        let mut player = setup.open();
        let (snug, board) = (player.window().physical_size(), player.board_area());
        for keys in openings {
            player.keys(keys);
            let window = Rect::from_corners(Vec2::ZERO, player.window().physical_size().as_vec2());
            // The status gives way in a narrow bar.
            let is_status = |text: &str| ["Beginner", "Custom", "初级", "自定义"].contains(&text);
            for (text, area) in player.labels().into_iter().filter(|(text, area)| !is_status(text) || area.min.y > 40.0)
            {
                assert!(!area.is_empty() && window.union(area) == window, "{text:?} at {area:?} in {window:?}");
            }
            assert_eq!(player.board_area(), board);
            player.keys(&[Escape, Escape]);
            assert_eq!(player.window().physical_size(), snug);
        }
    }
}

#[test]
fn at_the_default_size_no_menu_or_small_dialog_resizes_the_window() {
    let mut player = Setup::returning().open();
    let snug = player.window().physical_size();
    for path in [["Game", "Best times..."], ["Coach", "Undo"], ["Help", "How to play"]] {
        player.choose(&path);
        assert_eq!(player.window().physical_size(), snug, "{path:?}");
        player.keys(&[Escape, Escape]);
    }
}

#[test]
fn a_board_that_fits_with_the_smallest_cells_shows_whole() {
    let mut player = Setup::default().size("117x57x9").open();
    assert_eq!(player.shape(), [117, 57]);
    assert!(player.window().physical_size().cmplt(UVec2::new(1920, 1080)).all());
}

#[test]
fn the_board_fills_a_full_screen_and_a_page() {
    for (host, [width, height], theme, cell) in [
        (Host::Desktop, [1920.0, 1080.0], "classic", 48),
        (Host::Desktop, [1920.0, 1080.0], "dark", 48),
        (Host::Page, [1366.0, 650.0], "classic", 31),
        (Host::Page, [3840.0, 2160.0], "classic", 96),
    ] {
        let mut setup = Setup::default().size("expert").setting("theme", theme);
        setup.launch.host = host;
        let mut player = setup.open();
        player.resize(width, height);
        player.settle();
        assert_eq!((player.shape(), player.cell_size()), ([30, 16], cell), "{width} {theme}");
    }
}

#[test]
fn a_window_is_placed_with_room_for_its_dock_and_no_card_moves_it() {
    let mut player = Setup { monitor: UVec2::new(1366, 768), ..default() }.open();
    player.app.world_mut().get_mut::<Window>(player.window).unwrap().position.set(IVec2::new(500, 150));
    player.keys(&[F7]);
    let (place, board) = (player.window().position, player.board_area());
    assert_eq!(player.cell_size(), 32);
    player.wait(2000);
    for key in [KeyH, Enter, KeyH, KeyV, F2] {
        if key == KeyV {
            player.open_all_safe_cells();
        }
        player.keys(&[key]);
        let WindowPosition::At(corner) = player.window().position else { panic!("it has a place") };
        assert!((corner + player.window().physical_size().as_ivec2()).cmple(IVec2::new(1366, 768)).all());
        assert_eq!((player.window().position, player.board_area()), (place, board));
    }
}

#[test]
fn the_game_follows_a_size_that_the_player_chose_until_the_level_changes() {
    let mut player = Setup::returning().open();
    let snug = player.window().physical_size();
    player.flag(1, 1);
    for (width, height, cell) in [(900.0, 990.0, 64), (400.0, 640.0, 32), (200.0, 380.0, 16)] {
        player.resize(width, height);
        player.settle();
        assert_eq!((player.window().size(), player.cell_size()), (Vec2::new(width, height), cell));
        assert_eq!((player.board_area().center().x, &player.tiles()[..13]), (width / 2.0, "HHHHHHHHH HFH"));
    }
    player.keys(&[F2, F10]);
    assert_eq!(player.window().size(), Vec2::new(200.0, 380.0));
    player.keys(&[F7]);
    player.keys(&[F5]);
    assert_eq!(player.window().physical_size(), snug);
}

#[test]
fn a_card_finds_room_wherever_the_player_has_put_the_window() {
    let screen = IVec2::new(1366, 708);
    for (level, has_tools) in [("beginner", true), ("beginner", false), ("expert", true)] {
        for place in [Vec2::ZERO, Vec2::splat(0.5), Vec2::Y, Vec2::X] {
            let setup = Setup { monitor: UVec2::new(1366, 768), ..Setup::returning() };
            let mut player = setup.size(level).setting("tool-strip", has_tools).setting("knows-practice", true).open();
            player.wait(2000);
            let corner = ((screen - player.window().physical_size().as_ivec2()).as_vec2() * place).as_ivec2();
            player.app.world_mut().get_mut::<Window>(player.window).unwrap().position.set(corner);
            let board = player.board_area();
            player.keys(&[KeyH, KeyH, KeyP]);
            let label = player.clipped_labels().into_iter().find(|label| label.text.contains("to go on")).unwrap();
            assert_eq!((label.clip.union(label.area), player.board_area()), (label.clip, board), "{level} {place}");
            assert_eq!(player.window().position, WindowPosition::At(corner));
            assert!((corner + player.window().physical_size().as_ivec2()).cmple(screen).all(), "{level} {place}");
        }
    }
}
