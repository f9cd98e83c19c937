//! Boards of other shapes, and boards that wrap.

use KeyCode::*;
use bevy::prelude::*;
use minefield::{Cell, Level, Move, Neighbourhood, Shape, formats::mine, solver};
use minesweeper::{AdjacentCount, Content, GameState, Host, Position};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    backups::Device,
    harness::{Player, Setup, stored_games},
    laws::is_behind_frame,
};

fn others() -> impl Iterator<Item = Neighbourhood> {
    Neighbourhood::all().filter(|&neighbourhood| neighbourhood != Neighbourhood::PLAIN)
}

fn seeded(setup: Setup, size: &str) -> Player {
    let mut setup = setup.size(size);
    setup.launch.seed = Some(1);
    setup.open()
}

/// The tiles that a won game must show.
fn solution(player: &mut Player) -> String {
    let mut cells = player.all::<(&Position, &Content, &AdjacentCount), _>(|(at, content, count)| {
        let digit = char::from_digit(count.0.into(), 16)?.to_ascii_uppercase();
        Some(([at.0.row, at.0.column], if *content == Content::Mine { 'F' } else { digit }))
    });
    cells.sort_unstable();
    let rows = cells.chunk_by(|one, other| one.0[0] == other.0[0]);
    Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(|&(_, sign)| sign)))).join(" ")
}

/// The cells of the board itself that have a picture over them.
fn overlaid(player: &mut Player) -> Vec<Cell> {
    let centres = player.all::<(&Sprite, &Transform), _>(|(sprite, place)| {
        let is_on_board = (0.21..1.0).contains(&place.translation.z) && sprite.custom_size.is_some();
        is_on_board.then_some(place.translation.xy() * Vec2::new(1.0, -1.0))
    });
    let size = player.size();
    size.cells().filter(|cell| centres.contains(&player.middle_of(cell.column, cell.row))).collect()
}

#[test]
fn every_shape_is_played_resumed_won_listed_and_watched() {
    for (neighbourhood, theme) in others().zip(["classic", "dark", "light"].into_iter().cycle()) {
        let size = Level::Intermediate.size(neighbourhood);
        let setup = Setup::returning().setting("theme", theme).setting("level", size.to_string());
        let mut player = setup.setting("mode", "no-guess").open();
        player.click(5, 5);
        player.until(|player| player.state() == GameState::Playing);
        let begun = player.tiles();
        assert_eq!(begun.split(' ').nth(5).unwrap().chars().nth(5), Some('0'), "{size}");

        let mut player = player.close().open();
        player.keys(&[KeyP]);
        assert_eq!((player.size(), player.tiles()), (size, begun));
        player.wait(1500);
        player.open_all_safe_cells();
        assert_eq!(player.tiles(), solution(&mut player), "{size}");

        player.choose(&["Game", "Best times..."]);
        let name = neighbourhood.shape.id()[1..].to_owned() + if neighbourhood.wraps { ", wrapped:" } else { ":" };
        assert!(player.shows(&name) && player.shows("1.500 s"), "{:?}", player.texts());
        player.keys(&[Escape, KeyV]);
        player.until(|player| player.window().title.contains("replay"));
        player.wait(4000);
        assert_eq!((player.size(), player.tiles()), (size, solution(&mut player)));
        assert_eq!(Vec::from_iter(stored_games(player.close().folder.path()).iter().map(|game| game.size)), [size]);
    }
}

#[test]
fn a_click_reaches_the_cell_whose_picture_is_under_it_and_no_other() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for neighbourhood in others().filter(|one| one.wraps || !one.shape.has_square_cells()) {
        let mut player = seeded(Setup { scale: 2.0, ..Setup::returning() }, &format!("beginner:{neighbourhood}"));
        let cells = player.drawn_cells();
        let bounds = cells.iter().fold(Rect::EMPTY, |bounds, drawn| bounds.union(drawn.area)).inflate(3.0);
        for _ in 0..60 {
            let pixel = (bounds.min + bounds.size() * Vec2::new(rng.random(), rng.random())).floor();
            let images = player.app.world().resource::<Assets<Image>>();
            let opacities = cells.iter().filter(|drawn| drawn.area.contains(pixel + 0.5)).map(|drawn| {
                let image = images.get(&drawn.image).unwrap();
                let at = ((pixel - drawn.area.min) * image.size_f32() / drawn.area.size()).as_uvec2();
                (drawn.cell, image.get_color_at(at.x, at.y).unwrap().alpha())
            });
            let expected = match Vec::from_iter(opacities.filter(|&(_, opacity)| opacity > 0.0))[..] {
                [] => None,
                [(cell, 1.0)] => Some(cell),
                // An edge runs through this pixel.
                _ => continue,
            };
            for wanted in [expected, None] {
                player.point_at_pixel(pixel);
                player.press(MouseButton::Right);
                player.release(MouseButton::Right);
                player.app.update();
                let flagged =
                    player.drawn_cells().into_iter().filter(|drawn| drawn.layer == 11).map(|drawn| drawn.cell);
                assert_eq!(Vec::from_iter(flagged).pop(), wanted, "{pixel} on {neighbourhood}");
            }
        }
    }
}

#[test]
fn the_coach_walks_a_no_guess_board_of_every_shape_to_its_end() {
    for neighbourhood in others() {
        let setup = Setup::returning().setting("mode", "no-guess-pair");
        let mut player = seeded(setup, &format!("beginner:{neighbourhood}"));
        let mut words = String::new();
        for _ in 0..2000 {
            if player.state() == GameState::Won {
                break;
            }
            player.keys(&[KeyH]);
            words += &player.news();
        }
        assert_eq!(player.state(), GameState::Won, "{neighbourhood}: {:?}", player.texts());
        assert_eq!(words.contains(" touches "), neighbourhood.shape.counts_touching_cells(), "{words}");
    }
}

#[test]
fn one_dialog_chooses_the_size_the_shape_wrapping_and_the_mode_and_the_level_keys_keep_them() {
    let mut player = Setup::returning().open();
    player.choose(&["Game", "Choose a game...", "Kites", "Expert", "Cancel"]);
    assert_eq!(player.size().to_string(), "9x9x10");
    player.choose_game(&["Intermediate", "Hexagons", "Edges wrap", "Classic", "Fair"]);
    let wrapped = Neighbourhood { shape: Shape::Hexagons, wraps: true };
    assert_eq!(player.size(), Level::Intermediate.size(wrapped));
    player.keys(&[F7]);
    let mut player = player.close().open();
    assert_eq!((player.size(), player.ticked(&["Game"])), (Level::Expert.size(wrapped), vec!["Expert".into()]));
    assert!(player.shows("Hexagons, wrapped") && player.shows("Fair"), "{:?}", player.texts());

    player.choose(&["Game", "Choose a game...", "Custom"]);
    player.keys(&[Digit9, Tab, Digit9, Tab, Digit9, Enter]);
    assert!(player.shows("It can with 9 columns and 10 rows."), "{:?}", player.texts());
    player.keys(&[Digit8, Enter]);
    assert_eq!(player.size().to_string(), "9x8x9:hexagons:wrap");
}

#[test]
fn the_first_game_on_a_shape_explains_it() {
    let mut player = Setup::returning().size("4x3x11:hexagons").open();
    assert!(player.shows("the six cells that touch it"));
    player.click(0, 0);
    player.keys(&[F2]);
    let mut player = player.close().size("beginner:hexagons:wrap").open();
    assert!(!player.shows("the six cells") && player.shows("Opposite edges meet."), "{:?}", player.texts());
    player.choose(&["×"]);
    assert!(!player.close().size("beginner:squares:wrap").open().shows("Opposite edges meet."));
}

#[test]
fn a_number_shows_the_cells_that_it_counts_to_the_mouse_a_finger_and_the_cursor() {
    for (size, setting, is_shown) in [
        ("beginner:knight", "only-where-apart", true),
        ("beginner:triangles:wrap", "except-on-plain-squares", true),
        ("beginner:hexagons", "only-where-apart", false),
        ("beginner", "except-on-plain-squares", false),
        ("beginner", "on-every-board", true),
    ] {
        let mut player = seeded(Setup::returning().setting("counted-cells", setting), size);
        player.click(4, 4);
        let (size, tiles) = (player.size(), player.tiles().replace(' ', ""));
        let number = size.cells().zip(tiles.chars()).find(|&(_, sign)| sign == '2').unwrap().0;
        let expected =
            Vec::from_iter(size.cells().filter(|&cell| is_shown && size.neighbours(number).any(|near| near == cell)));
        player.point_at(number.column, number.row);
        player.settle();
        assert_eq!(overlaid(&mut player), expected, "{size}");

        player.point_at_pixel(Vec2::splat(-50.0));
        player.settle();
        assert_eq!(overlaid(&mut player), []);
        player.rest_on(number.column, number.row, 50);
        assert_eq!(overlaid(&mut player), expected, "{size}");
    }
    let mut player = seeded(Setup::returning(), "5x5x3:cross");
    player.keys(&[ArrowUp]);
    assert_eq!(overlaid(&mut player).len(), 8);
}

#[test]
fn the_cursor_goes_round_a_wrapped_board_and_speech_tells_the_cells_beyond_the_edge() {
    let mut player = seeded(Setup::returning(), "4x4x1:hexagons:wrap");
    player.keys(&[ArrowUp]);
    for _ in 0..8 {
        if !player.focus()[1].contains("row 4, column 4") {
            player.keys(&[if player.focus()[1].contains("row 4") { ArrowLeft } else { ArrowUp }]);
        }
    }
    [KeyF, ArrowRight, ArrowDown].into_iter().for_each(|key| player.keys(&[key]));
    let [board, cell] = &player.focus()[..] else { panic!() };
    assert!(board.starts_with("Shape: Hexagons, wrapped."), "{board}");
    assert_eq!(
        cell,
        "Covered, row 1, column 1. Above: flag, covered. Left: covered. Right: covered. Below: covered, covered."
    );
}

#[test]
fn triangles_are_won_by_touch_on_a_phone() {
    let setup = Setup { scale: 3.0, ..Setup::returning() }.page(Host::Handheld, 390.0, 844.0);
    let mut player = seeded(setup, "beginner:triangles");
    player.rest_on(5, 3, 50);
    let solved = solution(&mut player);
    for (cell, sign) in player.size().cells().zip(solved.replace(' ', "").chars()) {
        if player.state() == GameState::Playing {
            player.rest_on(cell.column, cell.row, if sign == 'F' { 500 } else { 50 });
        }
    }
    assert_eq!((player.state(), player.tiles()), (GameState::Won, solved));
}

#[test]
fn the_analysis_board_takes_twelve_and_starts_afresh_on_another_shape() {
    let mut player = Setup::returning().open();
    player.drop_file("position.mine", "7x3x12:triangles\nHHHHHHH\nHHHCHHH\nHHHHHHH\n");
    player.until(|player| player.tiles().contains('m'));
    assert_eq!((player.tiles().matches('m').count(), player.tiles().matches('s').count()), (12, 8));
    player.keys(&[KeyE]);
    player.click(3, 1);
    assert!(player.tiles().contains('B'), "{}", player.tiles());
    player.choose(&["Size...", "Squares", "OK"]);
    player.click(3, 1);
    assert!(player.size().is_plain() && !player.tiles().contains(|sign: char| sign.is_ascii_hexdigit()));
    player.keys(&[KeyU]);
    assert!(player.tiles().contains('B'), "{}", player.tiles());
}

#[test]
fn a_format_of_plain_squares_is_refused_by_name() {
    let mut player = seeded(Setup::returning(), "4x3x11:hexagons");
    player.click(0, 0);
    for (button, format) in [("Save .evf", "EVF"), ("Save .rawvf", "RAWVF"), ("Save .mbf", "MBF")] {
        player.choose(&["Game", "Files", "Save this game...", button]);
        assert!(player.shows(&format!("{format} holds only squares that do not wrap.")), "{:?}", player.texts());
    }
    player.choose(&["Game", "Share", "Copy board as PTTACG link"]);
    assert!(player.shows("PTTACG holds only squares"), "{:?}", player.texts());
    player.choose(&["Game", "Statistics..."]);
    assert!(player.shows("ZiNi") && !player.shows("STNB"));
}

#[test]
fn a_huge_board_has_sprites_only_for_what_is_in_view_wherever_it_is_panned() {
    let mut player = seeded(Setup::returning().page(Host::Page, 1000.0, 700.0), "300x300x100:florets");
    for (way, corner) in [(1e5, Cell::new(0, 0)), (-1e5, Cell::new(299, 299))] {
        player.turn_wheel(way, way);
        player.settle();
        player.flag(corner.column, corner.row);
        let drawn = player.drawn_cells();
        assert!(drawn.len() < 1500, "{}", drawn.len());
        assert_eq!(Vec::from_iter(drawn.iter().filter(|drawn| drawn.layer == 11).map(|drawn| drawn.cell)), [corner]);
    }
    player.keys(&[Digit0]);
    assert!(player.drawn_cells().is_empty());
}

#[test]
fn a_loss_is_explained_undone_and_practised_on_its_own_shape() {
    for size in ["intermediate:kites", "intermediate:hexagons:wrap"] {
        let mut player = seeded(Setup::returning().setting("mode", "no-guess-single"), size);
        player.click(6, 6);
        player.until(|player| player.state() == GameState::Playing);
        let (size, before) = (player.size(), player.tiles());
        let position = mine::read(format!("{size} {before}").replace(' ', "\n").as_bytes()).unwrap();
        let mine = solver::analyse(&position).finish().unwrap().mines()[0];
        player.click(mine.column, mine.row);
        player.until(|player| player.shows("Why?"));
        player.keys(&[KeyU]);
        assert_eq!(player.tiles(), before);

        player.keys(&[KeyL]);
        player.choose(&["Puzzles"]);
        player.until(|player| player.shows("Due now: 1"));
        let button = Vec2::new(player.area_of("Start").center().x, player.area_of("Your mistakes").center().y);
        player.click_pixel(button);
        player.until(|player| player.window().title.contains("training") && !player.shows("Thinking"));
        assert_eq!(player.size().neighbourhood().shape, size.neighbourhood().shape);
    }
}

#[test]
fn on_a_phone_a_hint_brings_its_cells_into_view_on_any_shape() {
    for neighbourhood in others().filter(|one| one.wraps || !one.shape.has_square_cells()).step_by(2) {
        let setup = Setup { scale: 2.0, ..Setup::returning() }.page(Host::Handheld, 390.0, 844.0);
        let mut player = seeded(setup.setting("mode", "no-guess"), &format!("expert:{neighbourhood}"));
        player.play(Move::Open(Cell::new(5, 5)));
        player.until(|player| player.state() == GameState::Playing);
        player.stroke(Vec2::new(200.0, 300.0), Vec2::splat(-5000.0));
        player.keys(&[KeyH, KeyH]);
        let marks = player.all::<(&Sprite, &Transform), _>(|(_, place)| {
            (place.translation.z == 0.5).then_some(place.translation.xy() * Vec2::new(1.0, -1.0))
        });
        assert!(marks.iter().any(|&mark| !is_behind_frame(&mut player, mark)), "{neighbourhood}");
    }
}

#[test]
fn a_backup_and_the_table_carry_the_shape() {
    let mut player = Setup::returning().size("4x3x11:kites").open();
    player.click(0, 0);
    let played = player.close();
    let (from, to) = (Device::new(), Device::new());
    crate::harness::copy_folder(played.folder.path(), from.0.path());
    from.succeed(&["--back-up", "backup.json"]);
    to.succeed(&["--restore", from.path("backup.json").to_str().unwrap(), "--csv", "table"]);
    let table = std::fs::read_to_string(to.path("table")).unwrap();
    assert!(table.contains(",4,3,11,false,,won,") && table.ends_with(",kites\r\n"), "{table}");
}

#[test]
fn a_pointer_that_rests_shows_no_counted_cells_beside_a_hint_until_it_moves() {
    let mut player = seeded(Setup::returning().setting("mode", "no-guess"), "beginner:knight");
    player.click(4, 4);
    player.until(|player| player.state() == GameState::Playing);
    let point_at = |player: &mut Player, column| {
        player.point_at(column, 3);
        player.keys(&[]);
        player.all::<(&Sprite, &Transform), _>(|(_, place)| (place.translation.z == 0.25).then_some(())).len()
    };
    assert_eq!(point_at(&mut player, 4), 8);
    player.keys(&[KeyH]);
    assert_eq!([4, 3, 4].map(|column| point_at(&mut player, column)), [0, 8, 8]);
}
