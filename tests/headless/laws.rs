//! Three laws of the screen, held over seeded samples of levels, windows, scales, themes and languages, on every card.
//!
//! Nothing covers a cell, the board holds still, and no click goes astray. `LAW_SAMPLES` sets the number of samples.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::{GameState, Host};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::harness::{Player, Setup};

const WINDOWS: [[f32; 2]; 15] = [
    [667.0, 300.0],
    [568.0, 320.0],
    [640.0, 280.0],
    [320.0, 480.0],
    [480.0, 320.0],
    [360.0, 640.0],
    [390.0, 844.0],
    [844.0, 390.0],
    [768.0, 1024.0],
    [1024.0, 600.0],
    [1366.0, 650.0],
    [1366.0, 768.0],
    [1536.0, 730.0],
    [1920.0, 1080.0],
    [3840.0, 2160.0],
];

#[test]
fn nothing_covers_a_cell_the_board_holds_still_and_no_click_goes_astray() {
    let samples = std::env::var("LAW_SAMPLES").map_or(45, |count| count.parse().unwrap());
    for seed in 0..samples {
        let mut tour = Tour::new(seed);
        tour.take_hints();
        tour.pause_and_double_click();
        tour.lose_and_review();
        tour.win_and_start_again();
    }
}

/// A walk through every card, which checks the laws after each step.
struct Tour {
    player: Player,
    place: Place,
    /// The board is larger than its frame, so the coach and a replay may bring a cell into view.
    pans: bool,
    /// How large a snug window can be without a window manager moving it. It has 60 pixels of frame and task bar.
    reach: Vec2,
}

#[derive(Debug, PartialEq)]
struct Place {
    board: Rect,
    cell: u32,
    window: WindowPosition,
}

impl Place {
    fn of(player: &mut Player) -> Self {
        Self { board: player.board_area(), cell: player.cell_size(), window: player.window().position }
    }
}

impl Tour {
    fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let any = [rng.random_range(320..2600) as f32, rng.random_range(480..1500) as f32];
        let [width, height] = if seed % 3 == 2 { any } else { WINDOWS[(seed - seed / 3) as usize % WINDOWS.len()] };
        let scale = if width > 2000.0 { 1.0 } else { *[1.0, 1.25, 1.5, 2.0, 2.625, 3.0].choose(&mut rng).unwrap() };
        let level = *["beginner", "intermediate", "expert", "40x25x170", "6x40x36"].choose(&mut rng).unwrap();
        let theme = *["classic", "light", "dark", "contrast"].choose(&mut rng).unwrap();
        let language = *["en", "zh-CN"].choose(&mut rng).unwrap();
        let host = *[Host::Page, Host::Handheld, Host::Desktop].choose(&mut rng).unwrap();
        let is_snug = host == Host::Desktop && width >= 1024.0 && rng.random_bool(0.7);
        println!(
            "seed {seed}: {level} at {width} × {height} × {scale}, {theme}, {language}, {host:?}, snug: {is_snug}"
        );

        let setup = Setup { scale, monitor: (Vec2::new(width, height) * scale).as_uvec2(), ..default() };
        let mut setup = setup.size(level).setting("theme", theme).setting("language", language);
        setup = setup.setting("tool-strip", rng.random_bool(0.8)).setting("show-statistics", rng.random_bool(0.3));
        (setup.launch.no_guess, setup.launch.seed) = (true, Some(seed));
        let mut player = if host == Host::Desktop { setup } else { setup.page(host, width, height) }.open();
        if is_snug {
            let middle = (Vec2::new(width, height) * scale / 2.0).as_ivec2();
            player.app.world_mut().get_mut::<Window>(player.window).unwrap().position.set(middle);
        } else {
            player.resize(width, height);
        }
        player.settle();
        player.wait(2000);
        let mut reach = Vec2::INFINITY;
        if is_snug {
            // The player drags the window anywhere on the screen.
            let screen = Vec2::new(width, height - 60.0) * scale;
            let slack = (screen - player.window().physical_size().as_vec2()).max(Vec2::ZERO);
            let corner = (slack * Vec2::new(rng.random(), rng.random())).as_ivec2();
            player.app.world_mut().get_mut::<Window>(player.window).unwrap().position.set(corner);
            (0..2).for_each(|_| player.settle());
            reach = (screen - corner.as_vec2() + 1.0).max(player.window().physical_size().as_vec2());
        } else if host == Host::Handheld && rng.random() {
            player.resize(height, width);
            player.settle();
        }
        let board = player.board_area();
        let pans = [board.min + 1.0, board.max - 1.0].into_iter().any(|corner| is_behind_frame(&mut player, corner));
        Self { place: Place::of(&mut player), player, pans, reach }
    }

    /// Presses the key, waits for the coach, and checks the first two laws.
    #[track_caller]
    fn step(&mut self, key: KeyCode) {
        self.player.keys(&[key]);
        self.player.until(|player| {
            !["Thinking", "正在思考", "Looking for", "正在生成"].iter().any(|words| player.shows(words))
        });
        let (place, after) = (Place::of(&mut self.player), format!("after {key:?}, with {:?}", self.player.texts()));
        if self.pans && matches!(key, KeyH | KeyV | KeyM | ArrowRight | Escape | KeyR) {
            self.place.board = place.board;
        }
        assert_eq!(place, self.place, "{after}");
        for area in widgets(&mut self.player) {
            let overlap = area.intersect(place.board);
            let corners = [overlap.min + 0.5, overlap.max - 0.5, overlap.center()];
            let is_clear = overlap.is_empty() || corners.into_iter().all(|at| is_behind_frame(&mut self.player, at));
            assert!(is_clear, "{area:?} covers {:?} {after}", place.board);
        }
        let window = self.player.window().physical_size().as_vec2();
        assert!(window.cmple(self.reach).all(), "the window has grown off the screen {after}");
        for button in buttons(&mut self.player) {
            assert!(button.min.x >= 0.0 && button.max.x <= window.x, "{button:?} is cut off {after}");
        }
    }

    /// Takes these steps, during which no button may move.
    #[track_caller]
    fn steady_steps(&mut self, keys: &[KeyCode]) {
        let before = buttons(&mut self.player);
        for &key in keys {
            self.step(key);
            // A proof that may be out of view brings one more button, after the others.
            let now = buttons(&mut self.player);
            assert!(before.iter().all(|button| now.contains(button)), "{key:?} moved {before:?} to {now:?}");
        }
    }

    /// The seeded game is practice already, so a dropped board brings up the question.
    fn take_hints(&mut self) {
        [KeyH; 3].into_iter().for_each(|key| self.step(key));
        self.steady_steps(&[KeyH; 5]);
        [KeyO, KeyI, KeyO].into_iter().for_each(|key| self.step(key));
        self.player.drop_file("board.mbf", [3, 1, 0, 1, 1, 0]);
        [ShiftLeft, Escape].into_iter().for_each(|key| self.step(key));
    }

    fn pause_and_double_click(&mut self) {
        let (tiles, at) = (self.player.tiles(), self.covered_cells_in_view()[0]);
        for key in [KeyP, F10] {
            self.player.keys(&[key]);
            // A menu may lie over the cell, but not over the window's last column.
            let at = if key == F10 { at.with_x(self.player.window().physical_width() as f32 - 1.0) } else { at };
            if key == KeyP {
                self.step(ShiftLeft);
            }
            (0..2).for_each(|_| self.player.click_pixel(at));
            assert_eq!(self.player.tiles(), tiles, "after {key:?}");
            self.player.wait(500);
        }
    }

    fn lose_and_review(&mut self) {
        for at in self.covered_cells_in_view() {
            if self.player.state() == GameState::Playing {
                self.player.click_pixel(at);
            }
        }
        assert_eq!(self.player.state(), GameState::Lost);
        // The verdict brings the cells that it speaks of into view.
        if self.pans {
            self.player.until(|player| !player.shows("Thinking") && !player.shows("正在思考"));
            self.place.board = self.player.board_area();
        }
        [ShiftLeft, KeyV, Space].into_iter().for_each(|key| self.step(key));
        self.steady_steps(&[ArrowRight, KeyM, KeyM, ArrowRight, Space, Space]);
        [Escape, KeyU].into_iter().for_each(|key| self.step(key));
    }

    fn win_and_start_again(&mut self) {
        self.player.keys(&[F10, ArrowLeft, ArrowLeft, KeyW, KeyA]);
        self.player.until(|player| player.state() == GameState::Won);
        if self.pans {
            self.place.board = self.player.board_area();
        }
        [ShiftLeft, KeyR, F2].into_iter().for_each(|key| self.step(key));
    }

    fn covered_cells_in_view(&mut self) -> Vec<Vec2> {
        let tiles = self.player.tiles();
        let cells = (0..)
            .zip(tiles.split(' '))
            .flat_map(|(row, word)| (0..).zip(word.chars()).map(move |(column, sign)| (column, row, sign)));
        let middles: Vec<Vec2> =
            cells.filter(|cell| cell.2 == 'H').map(|(column, row, _)| self.player.middle_of(column, row)).collect();
        middles.into_iter().filter(|&at| !is_behind_frame(&mut self.player, at)).collect()
    }
}

#[test]
fn a_finger_beside_the_face_starts_no_game_and_one_on_a_small_cell_plays_none() {
    for (seed, [width, height]) in (0..).zip(WINDOWS).skip(3) {
        let scale = [1.0, 2.0, 3.0][seed % 3];
        let setup = Setup { scale, ..default() }.page(Host::Handheld, width, height).size("9x9x70");
        let mut player = setup.setting("cell-size", 16 + seed % 4).open();
        player.click(0, 0);
        let (tiles, face) = (player.tiles(), player.face_centre());
        let side = player.all::<(&Sprite, &Transform), _>(|(sprite, place)| {
            sprite.custom_size.filter(|_| place.translation.truncate() == face.with_y(-face.y))
        });
        let side = side.into_iter().find(|size| size.x == size.y).unwrap();
        for direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            player.stroke((face + direction * (side / 2.0 + 1.0)) / scale, Vec2::ZERO);
        }
        let (small, at) = (player.cell_size(), player.logical_middle(8, 8));
        assert_eq!(player.tiles(), tiles);
        player.stroke(at, Vec2::ZERO);
        assert!(
            player.state() == GameState::Playing
                && player.cell_size() as f32 >= 30.0 * scale
                && small < player.cell_size()
        );
    }
}

/// Whether the frame hides this pixel of the tile map.
pub fn is_behind_frame(player: &mut Player, pixel: Vec2) -> bool {
    let hides = |(sprite, place): (&Sprite, &Transform)| {
        let area = Rect::from_center_size(place.translation.truncate() * Vec2::new(1.0, -1.0), sprite.custom_size?);
        (place.translation.z >= 1.0 && sprite.color.alpha() == 1.0 && area.contains(pixel)).then_some(())
    };
    !player.all::<(&Sprite, &Transform), _>(hides).is_empty()
}

/// The visible part of every text and every coloured node, apart from a replay's pointer.
fn widgets(player: &mut Player) -> Vec<Rect> {
    let mut areas: Vec<Rect> = player.clipped_labels().iter().map(|label| label.area.intersect(label.clip)).collect();
    let least = 21.0 * player.window().scale_factor();
    areas.extend(player.all::<(&ComputedNode, &UiGlobalTransform, &BackgroundColor, Option<&CalculatedClip>), _>(
        |(node, place, ground, clip)| {
            let area = Rect::from_center_size(place.translation, node.size);
            (ground.0.alpha() > 0.0 && node.size.max_element() > least)
                .then(|| clip.map_or(area, |clip| area.intersect(clip.clip)))
        },
    ));
    // The letter of a proof's group is a mark on covered cells, as a tick is.
    let colours =
        [Color::srgb_u8(0xFF, 0xDC, 0x3C), Color::srgb_u8(0xA8, 0xDC, 0xFF), Color::srgb_u8(0xD4, 0xD4, 0xD4)];
    let labels = player.all::<(&ComputedNode, &UiGlobalTransform, &BackgroundColor), _>(|(node, place, ground)| {
        colours.contains(&ground.0).then(|| Rect::from_center_size(place.translation, node.size + 2.0))
    });
    // The letter's line is a little higher than its label, though its ink is not.
    let is_in = |label: Rect, area: Rect| label.contains(area.center()) && area.width() <= label.width();
    areas.retain(|&area| !area.is_empty() && !labels.iter().any(|&label| is_in(label, area)));
    areas
}

/// Every button has a ring for the keyboard's focus, even while that is not drawn. A link is part of the card's text,
/// and comes and goes with that.
fn buttons(player: &mut Player) -> Vec<Rect> {
    let links = player.all::<(&bevy::text::Underline, &ChildOf), _>(|(_, link)| Some(link.parent()));
    player.all::<(Entity, &Outline, &ComputedNode, &UiGlobalTransform), _>(|(button, _, node, place)| {
        (!links.contains(&button)).then(|| Rect::from_center_size(place.translation, node.size))
    })
}
