//! Themes, skins and animations.

use std::{fs, path::PathBuf};

use KeyCode::*;
use bevy::{prelude::*, sprite_render::TilemapChunk};
use image::{ImageFormat, Rgb, RgbImage};

use crate::harness::{Player, Setup};

const MAGENTA: [u8; 3] = [255, 0, 255];

fn sheet(player: &mut Player) -> Image {
    let handle = player.all::<&TilemapChunk, _>(|map| Some(map.tileset.clone())).remove(0);
    player.app.world().resource::<Assets<Image>>().get(&handle).unwrap().clone()
}

fn is_skinned(player: &mut Player) -> bool {
    sheet(player).data.unwrap().chunks(4).all(|pixel| pixel[..3] == MAGENTA)
}

/// Every tile is a PNG, under the name of a BMP.
fn skin_folder(player: &Player) -> PathBuf {
    let folder = player.folder().join("my skin");
    fs::create_dir_all(&folder).unwrap();
    for tile in fs::read_dir("assets/tiles").unwrap() {
        draw(folder.join(tile.unwrap().file_name()), 21, 21);
    }
    folder
}

fn draw(path: PathBuf, width: u32, height: u32) {
    RgbImage::from_pixel(width, height, Rgb(MAGENTA)).save_with_format(path, ImageFormat::Png).unwrap();
}

fn load(player: &mut Player, path_buf: PathBuf) {
    player.send(FileDragAndDrop::DroppedFile { window: player.window, path_buf });
    player.settle();
}

#[test]
fn a_modern_tile_is_drawn_for_the_very_size_that_it_shows_at() {
    let mut player = Setup { scale: 1.5, ..default() }.open();
    player.set("Look", &["Dark"]);
    for key in [Equal, Equal, Minus] {
        player.keys(&[key]);
        assert_eq!(sheet(&mut player).width(), player.cell_size());
    }
}

#[test]
fn no_colour_of_the_classic_menus_and_dialogs_is_left_in_another_theme() {
    let grounds = |theme| {
        let mut player = Player::new();
        player.set("Look", &[theme]);
        let mut seen = Vec::new();
        for keys in [
            &[F10, KeyG][..],
            &[F10, KeyC],
            &[F10, KeyH, ArrowUp, Enter],
            &[F10, ArrowRight, KeyS, ArrowRight],
            &[KeyH],
            &[KeyI],
        ] {
            player.keys(keys);
            seen.extend(player.all::<&BackgroundColor, _>(|ground| (ground.0.alpha() == 1.0).then_some(ground.0)));
            player.keys(&[Escape, Escape]);
        }
        seen
    };
    let classic = grounds("Classic");
    assert!(grounds("Dark").iter().all(|ground| !classic.contains(ground)));
}

#[test]
fn the_buttons_of_the_history_stand_out_from_its_ground() {
    for theme in ["Classic", "Light", "Dark"] {
        let mut player = Player::new();
        player.set("Look", &[theme]);
        player.keys(&[F10, KeyH]);
        let label = player.all::<(Entity, &Text), _>(|(entity, text)| (text.0 == "‹ Back").then_some(entity))[0];
        let world = player.app.world();
        let ancestors = std::iter::successors(Some(label), |&entity| Some(world.get::<ChildOf>(entity)?.parent()));
        let grounds: Vec<Color> = ancestors
            .filter_map(|entity| Some(world.get::<BackgroundColor>(entity)?.0))
            .filter(|ground| ground.alpha() == 1.0)
            .collect();
        assert_ne!(grounds[0], grounds[1], "{theme}");
    }
}

#[test]
fn a_skin_is_recognised_by_content_and_outlasts_its_folder() {
    let mut player = Player::new();
    let folder = skin_folder(&player);
    fs::rename(folder.join("flag.bmp"), folder.join("FLAG.PNG")).unwrap();
    load(&mut player, folder.clone());
    assert!(is_skinned(&mut player));
    fs::remove_dir_all(folder).unwrap();
    let mut player = player.close().open();
    assert!(is_skinned(&mut player));
    player.set("Look", &["Classic"]);
    assert!(!is_skinned(&mut player));
    player.set("Look", &["Your skin"]);
    for file in ["skin.png", "skin-copy.png"] {
        fs::write(player.folder().join(file), "cut").unwrap();
    }
    assert!(player.close().open().shows("missing or damaged"));
}

#[test]
fn a_missing_or_odd_tile_is_named_and_the_theme_stays() {
    type Spoil = fn(PathBuf);
    let cases: [(Spoil, &str); 5] = [
        (|path| fs::remove_file(path).unwrap(), "These tiles are missing: open-0."),
        (|path| fs::write(path, "words").unwrap(), "open-0.bmp is not a whole PNG or BMP picture."),
        (|path| draw(path, 21, 20), "open-0.bmp is 21 × 20 pixels"),
        (|path| draw(path, 16, 16), "The tile open-0 is 16 pixels a side, and the others are 21."),
        (|path| draw(path, 2000, 2), "open-0.bmp is over 1024 pixels a side."),
    ];
    let mut player = Player::new();
    player.set("Look", &["Contrast"]);
    for (spoil, message) in cases {
        let folder = skin_folder(&player);
        spoil(folder.join("open-0.bmp"));
        load(&mut player, folder);
        assert!(player.shows(message), "{:?}", player.texts());
        player.keys(&[Escape]);
        assert!(player.settings("Look").contains(&"Theme, Contrast".into()));
    }
}

/// How many sprites a flag, a flood, a loss and a win each add for a moment.
fn flourishes(choices: &[&str]) -> [usize; 4] {
    let mut player = Player::with_board("...... ...... ....** ....*.");
    player.set("Look", choices);
    player.set("Play", &["Explain each loss"]);
    let moves: [fn(&mut Player); 4] = [
        |player| player.flag(4, 2),
        |player| player.click(0, 0),
        |player| player.click(5, 2),
        |player| {
            player.keys(&[KeyU]);
            player.click(5, 3);
        },
    ];
    moves.map(|make| {
        make(&mut player);
        let (during, tiles) = (player.all::<&Sprite, _>(|_| Some(())).len(), player.tiles());
        player.wait(700);
        assert_eq!(player.tiles(), tiles, "the tiles are final at once");
        during - player.all::<&Sprite, _>(|_| Some(())).len()
    })
}

#[test]
fn animations_are_short_and_follow_the_theme_unless_told_otherwise() {
    assert_eq!(flourishes(&["Light"]), [1, 19, 2, 3]);
    assert_eq!(flourishes(&["In Light and Dark", "Always"]), [1, 19, 2, 3]);
    assert_eq!(flourishes(&[]), [0; 4]);
    assert_eq!(flourishes(&["Light", "In Light and Dark", "Never"]), [0; 4]);
}

#[test]
fn a_record_is_celebrated_above_the_board_in_a_modern_theme_only() {
    for (theme, is_celebrated) in [("dark", true), ("classic", false)] {
        let mut player = Setup::default().size("9x9x0").setting("theme", theme).open();
        player.click(0, 0);
        player.wait(700);
        let turned = |player: &mut Player| {
            player.all::<(&Sprite, &Transform), _>(|(_, place)| {
                (place.rotation != Quat::IDENTITY).then_some(-place.translation.y)
            })
        };
        let confetti = turned(&mut player);
        assert!(confetti.iter().all(|&y| y < player.board_area().min.y) && confetti.is_empty() != is_celebrated);
        player.wait(1000);
        assert!(turned(&mut player).is_empty());
    }
}

#[test]
fn the_mine_that_was_hit_shows_on_red_and_the_verdict_puts_no_mark_on_it() {
    for theme in ["classic", "light", "dark", "contrast"] {
        let mut player = Setup::default().board("..... ..... .*.*. ..... *....").setting("theme", theme).open();
        player.click(0, 0);
        player.click(1, 2);
        player.wait(1000);
        assert!(player.shows("Why?") && player.tiles().starts_with("00000 11211 H!"));
        assert!(!player.lit().contains(&[1, 2]), "{theme}");

        let sheet = sheet(&mut player);
        let tile: Vec<&[u8]> =
            sheet.data.as_ref().unwrap().chunks(4 * sheet.width().pow(2) as usize).nth(15).unwrap().chunks(4).collect();
        let share =
            |holds: fn(&[u8]) -> bool| tile.iter().filter(|pixel| holds(pixel)).count() as f32 / tile.len() as f32;
        assert!(
            share(|pixel| pixel[0] > 230 && pixel[1] < 70) > 0.4 && share(|pixel| pixel[..3] == [0; 3]) > 0.15,
            "{theme}"
        );
    }
}

#[test]
fn classic_at_an_odd_size_blends_only_single_pixels_along_its_edges() {
    let mut player = Setup::default().setting("cell-size", 37).open();
    let sheet = sheet(&mut player);
    assert_eq!((sheet.width(), player.cell_size()), (37, 37));
    let covered_row: Vec<u8> =
        sheet.data.unwrap().chunks(4).skip(37 * (9 * 37 + 18)).take(37).map(|pixel| pixel[0]).collect();
    assert_eq!(covered_row.iter().filter(|grey| ![0xFF, 0xC0, 0x80].contains(grey)).count(), 2);
}
