//! What the player does.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::{WindowEvent, WindowFocused},
};
use minefield::Cell;
use minesweeper::{Clock, Content, GameState, Position};

use super::Player;

impl Player {
    // Input that waits for the next update.

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn point_at_pixel(&mut self, pixel: Vec2) {
        let position = pixel.floor() / self.window().scale_factor();
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn point_at(&mut self, column: u16, row: u16) {
        let pixel = self.middle_of(column, row);
        self.point_at_pixel(pixel);
    }

    pub fn press(&mut self, button: MouseButton) {
        self.send(MouseButtonInput { button, state: ButtonState::Pressed, window: self.window });
    }

    pub fn release(&mut self, button: MouseButton) {
        self.send(MouseButtonInput { button, state: ButtonState::Released, window: self.window });
    }

    pub fn move_key(&mut self, key_code: KeyCode, state: ButtonState) {
        let name = format!("{key_code:?}").to_lowercase();
        let sign = [("equal", "="), ("minus", "-"), ("period", ".")]
            .into_iter()
            .find(|&(key, _)| key == name)
            .map(|(_, sign)| sign);
        let printed = name.strip_prefix("key").or(name.strip_prefix("digit")).or(sign);
        let logical_key =
            printed.map_or(Key::Unidentified(NativeKey::Unidentified), |text| Key::Character(text.into()));
        let text = printed.map(Into::into);
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
    }

    pub fn set_focus(&mut self, focused: bool) {
        let event = WindowFocused { window: self.window, focused };
        self.app.world_mut().write_message(event.clone());
        self.send(event);
    }

    pub fn turn_wheel(&mut self, x: f32, y: f32) {
        self.send(MouseWheel { unit: MouseScrollUnit::Line, x, y, window: self.window, phase: TouchPhase::Moved });
    }

    /// As the player or a window manager would, in logical pixels.
    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
    }

    // Whole actions.

    /// With a key held.
    pub fn drag(&mut self, key: KeyCode, from: Vec2, to: Vec2) {
        self.point_at_pixel(from);
        self.move_key(key, ButtonState::Pressed);
        self.press(MouseButton::Left);
        self.app.update();
        self.point_at_pixel(to);
        self.release(MouseButton::Left);
        self.move_key(key, ButtonState::Released);
        self.settle();
    }

    pub fn drop_file(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        let path_buf = self.folder().join(name);
        std::fs::write(&path_buf, contents).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf });
        self.settle();
    }

    /// Enough updates for a menu to be laid out and the window to grow around it.
    pub fn settle(&mut self) {
        (0..4).for_each(|_| self.app.update());
    }

    /// Lets time pass, with the update a second that a real window gets.
    pub fn wait(&mut self, mut millis: u64) {
        while millis > 0 {
            self.app.world_mut().resource_mut::<Clock>().advance(millis.min(1000));
            self.app.update();
            millis = millis.saturating_sub(1000);
        }
    }

    /// Waits for the storage thread.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        for _ in 0..2000 {
            self.settle();
            if holds(self) {
                // What has only just appeared may still move as the window follows it.
                return self.settle();
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("it never happened; the window shows {:?}", self.texts());
    }

    /// One update only: a click is drawn by the update that receives it.
    pub fn click_with(&mut self, button: MouseButton, column: u16, row: u16) {
        self.point_at(column, row);
        self.press(button);
        self.release(button);
        self.app.update();
    }

    pub fn click(&mut self, column: u16, row: u16) {
        self.click_with(MouseButton::Left, column, row);
    }

    pub fn flag(&mut self, column: u16, row: u16) {
        self.click_with(MouseButton::Right, column, row);
    }

    pub fn click_pixel(&mut self, pixel: Vec2) {
        self.point_at_pixel(pixel);
        self.press(MouseButton::Left);
        self.app.update();
        self.release(MouseButton::Left);
        self.settle();
    }

    /// Clicks these texts one after another.
    #[track_caller]
    pub fn choose(&mut self, path: &[&str]) {
        for text in path {
            let area = self.area_of(text);
            // A player moves the pointer between two clicks, so they never make a double click.
            self.point_at_pixel(Vec2::splat(-50.0));
            self.click_pixel(area.center());
        }
    }

    /// Opens this page of the settings, clicks these texts, and closes the dialog.
    #[track_caller]
    pub fn set(&mut self, page: &str, path: &[&str]) {
        self.choose(&["Options", "Settings...", page]);
        self.choose(path);
        self.keys(&[KeyCode::Escape]);
    }

    /// Clicks these texts in the dialog that starts a game, and confirms it.
    #[track_caller]
    pub fn choose_game(&mut self, path: &[&str]) {
        self.choose(&["Game", "Choose a game..."]);
        self.choose(path);
        self.choose(&["Play"]);
    }

    pub fn keys(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.move_key(key, ButtonState::Pressed);
            self.move_key(key, ButtonState::Released);
        }
        self.settle();
    }

    pub fn keys_with(&mut self, modifier: KeyCode, keys: &[KeyCode]) {
        self.move_key(modifier, ButtonState::Pressed);
        self.keys(keys);
        self.move_key(modifier, ButtonState::Released);
        self.settle();
    }

    /// Opens a corner, lets the time pass, then opens every safe cell. The board must not fall to one click.
    pub fn win_in(&mut self, millis: u64) {
        self.click(0, 0);
        assert_eq!(self.state(), GameState::Playing, "{:?}", self.texts());
        self.wait(millis);
        self.open_all_safe_cells();
    }

    /// Makes a move on the board on screen, even on a cell that is out of view.
    pub fn play(&mut self, player_move: minefield::Move) {
        let board = self.all::<(Entity, &minesweeper::OnScreen), _>(|(board, _)| Some(board))[0];
        self.app.world_mut().trigger(minesweeper::Play::now(board, minefield::Event::Move(player_move)));
        self.settle();
    }

    pub fn open_all_safe_cells(&mut self) {
        let safe: Vec<Cell> =
            self.all::<(&Position, &Content), _>(|(at, content)| (*content == Content::Safe).then_some(at.0));
        for cell in safe {
            self.point_at(cell.column, cell.row);
            self.press(MouseButton::Left);
            self.release(MouseButton::Left);
        }
        self.app.update();
        assert_eq!(self.state(), GameState::Won);
    }
}
