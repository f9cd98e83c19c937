//! A player at a game that has no window.

mod fingers;
mod header;
mod input;
mod queries;
mod store;

use std::{cell::Cell, path::Path, rc::Rc};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    window::Monitor,
    winit::WinitPlugin,
};
use minefield::{Layout, Size, formats::code::SharedBoard};
use minesweeper::{Clock, Dice, GamePlugin, Host, Launch};
use tempfile::TempDir;

pub use header::pixels;
pub use store::{
    StoredGame, copy_folder, files_under, store_note, store_setting, stored_games, stored_notes, stored_settings,
};

thread_local! {
    /// This count seeds the dice. Each test has a thread of its own, so it meets the same mines in every run.
    static WINDOWS_OPENED: Cell<u64> = const { Cell::new(0) };
}

pub struct Player {
    pub app: App,
    pub window: Entity,
    folder: Rc<TempDir>,
}

pub struct Setup {
    pub launch: Launch,
    pub scale: f32,
    /// The logical size of a window that the game cannot resize.
    pub page: Option<Vec2>,
    /// The physical size of the screen.
    pub monitor: UVec2,
    pub folder: Rc<TempDir>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            launch: Launch::default(),
            scale: 1.0,
            page: None,
            monitor: UVec2::new(1920, 1080),
            folder: Rc::new(TempDir::new().unwrap()),
        }
    }
}

impl Setup {
    /// The player has been here before, so no card offers to teach the game.
    pub fn returning() -> Self {
        Self::default().setting("welcomed", true)
    }

    pub fn size(mut self, size: &str) -> Self {
        self.launch.size = Some(size.parse().unwrap());
        self
    }

    /// Puts a setting into the store, as an earlier run would have.
    pub fn setting(self, key: &str, value: impl Into<serde_json::Value>) -> Self {
        let stored = serde_json::json!({"version": 1, "value": value.into()});
        store_setting(self.folder.path(), key, stored);
        self
    }

    /// Makes the game a page of this logical size.
    pub fn page(mut self, host: Host, width: f32, height: f32) -> Self {
        (self.launch.host, self.page) = (host, Some(Vec2::new(width, height)));
        self
    }

    /// A word for each row, with `*` for a mine.
    pub fn board(mut self, picture: &str) -> Self {
        let rows: Vec<&str> = picture.split_whitespace().collect();
        let size = Size::new(rows[0].len() as u32, rows.len() as u32, picture.matches('*').count() as u32).unwrap();
        let mines = size.cells().filter(|cell| rows[cell.row as usize].as_bytes()[cell.column as usize] == b'*');
        self.launch.board = Some(SharedBoard { layout: Layout::new(size, mines).unwrap(), first: None });
        self
    }

    pub fn open(mut self) -> Player {
        let no_gpu = RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
        self.launch.data_dir.get_or_insert(self.folder.path().into());
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(no_gpu)
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>()
                .disable::<TerminalCtrlCHandlerPlugin>(),
        );
        app.add_plugins(GamePlugin(self.launch)).add_message::<bevy::winit::RawWinitWindowEvent>();
        app.insert_resource(Dice::seeded(WINDOWS_OPENED.replace(WINDOWS_OPENED.get() + 1)));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        world.resource_mut::<Clock>().advance(0);
        world.spawn(Monitor {
            name: None,
            physical_width: self.monitor.x,
            physical_height: self.monitor.y,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor: self.scale.into(),
            video_modes: Vec::new(),
        });
        let (window, mut component) = world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        component.resolution.set_scale_factor(self.scale);
        if let Some(page) = self.page {
            component.resolution.set(page.x, page.y);
        }
        let mut player = Player { app, window, folder: self.folder };
        player.settle();
        player
    }
}

impl Player {
    pub fn new() -> Self {
        Setup::default().open()
    }

    pub fn with_board(picture: &str) -> Self {
        Setup::default().board(picture).open()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// For another window on the same store.
    pub fn beside(&self) -> Setup {
        Setup { folder: self.folder.clone(), ..default() }
    }

    /// Closes the game, which waits for its saves.
    pub fn close(self) -> Setup {
        self.beside()
    }
}
