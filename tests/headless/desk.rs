//! A player at a game that has no window.

use std::{path::Path, rc::Rc};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    sprite_render::{TilemapChunk, TilemapChunkTileData},
    window::{Monitor, WindowEvent, WindowFocused},
    winit::WinitPlugin,
};
use minefield::{Cell, Layout, Size, formats::code::SharedBoard};
use minesweeper::{Clock, Content, GamePlugin, GameState, Launch, Position};
use tempfile::TempDir;

/// A sign for each layer of the sprite sheet: `_` pressed, `¿` a pressed `?`, `!` exploded, `X` a wrong flag;
/// in the overlay, `s` safe, `m` a mine and `%` in between.
const TILE_SIGNS: &str = "012345678H_F?¿*!Xsm";

pub struct Desk {
    pub app: App,
    pub window: Entity,
    folder: Rc<TempDir>,
}

pub struct Setup {
    pub launch: Launch,
    pub scale: f32,
    /// The logical size of a window that the game cannot resize.
    pub page: Option<Vec2>,
    pub folder: Rc<TempDir>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { launch: Launch::default(), scale: 1.0, page: None, folder: Rc::new(TempDir::new().unwrap()) }
    }
}

impl Setup {
    pub fn size(mut self, size: &str) -> Self {
        self.launch.size = Some(size.parse().unwrap());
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

    pub fn open(mut self) -> Desk {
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
        app.add_plugins(GamePlugin(self.launch));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        world.resource_mut::<Clock>().advance(0);
        world.spawn(Monitor {
            name: None,
            physical_width: 1920,
            physical_height: 1080,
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
        let mut desk = Desk { app, window, folder: self.folder };
        desk.settle();
        desk
    }
}

impl Desk {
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

    // Input that waits for the next update.

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn point_at_pixel(&mut self, pixel: Vec2) {
        let position = pixel.floor() / self.window().scale_factor();
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn point_at(&mut self, column: u16, row: u16) {
        let (board, cell) = (self.board_area(), self.cell_size() as f32);
        self.point_at_pixel(board.min + (Vec2::new(column.into(), row.into()) + 0.5) * cell);
    }

    pub fn press(&mut self, button: MouseButton) {
        self.send(MouseButtonInput { button, state: ButtonState::Pressed, window: self.window });
    }

    pub fn release(&mut self, button: MouseButton) {
        self.send(MouseButtonInput { button, state: ButtonState::Released, window: self.window });
    }

    pub fn move_key(&mut self, key_code: KeyCode, state: ButtonState) {
        let name = format!("{key_code:?}").to_lowercase();
        let printed = name.strip_prefix("key").or(name.strip_prefix("digit"));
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

    // Whole actions.

    pub fn drop_file(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        let path_buf = self.folder().join(name);
        std::fs::write(&path_buf, contents).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf });
        self.settle();
    }

    /// Enough updates for a menu to be laid out and the window to grow around it.
    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.app.update());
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
                return;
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
            self.click_pixel(area.center());
        }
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

    // What there is to see.

    pub fn all<Data: bevy::ecs::query::ReadOnlyQueryData, T>(
        &mut self,
        pick: impl FnMut(Data::Item<'_, '_>) -> Option<T>,
    ) -> Vec<T> {
        let world = self.app.world_mut();
        world.query::<Data>().iter(world).filter_map(pick).collect()
    }

    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub fn state(&self) -> GameState {
        *self.app.world().resource::<State<GameState>>().get()
    }

    pub fn cell_size(&mut self) -> u32 {
        self.all::<&TilemapChunk, _>(|map| Some(map.tile_display_size.x))[0]
    }

    /// In physical pixels.
    pub fn board_area(&mut self) -> Rect {
        self.all::<(&TilemapChunk, &Transform), _>(|(map, place)| {
            let centre = Vec2::new(place.translation.x, -place.translation.y);
            Some(Rect::from_center_size(centre, (map.chunk_size * map.tile_display_size).as_vec2()))
        })[0]
    }

    /// Columns and rows.
    pub fn shape(&mut self) -> [u32; 2] {
        self.all::<&TilemapChunk, _>(|map| Some(map.chunk_size.to_array()))[0]
    }

    /// A word for each row.
    pub fn tiles(&mut self) -> String {
        let columns = self.shape()[0] as usize;
        let signs: Vec<char> = TILE_SIGNS.chars().chain(['%'; 198]).collect();
        let tiles = self.all::<&TilemapChunkTileData, _>(|tiles| Some(tiles.0.clone())).remove(0);
        let rows = tiles.chunks(columns).rev();
        let words: Vec<String> =
            rows.map(|row| row.iter().map(|tile| signs[tile.unwrap().tileset_index as usize]).collect()).collect();
        words.join(" ")
    }

    /// The header's bitmaps from left to right, with their centres.
    fn header_bitmaps(&mut self) -> Vec<(Vec2, &'static str)> {
        let mut sprites = self.all::<(&Sprite, &Transform), _>(|(sprite, place)| {
            Some((Vec2::new(place.translation.x, -place.translation.y), sprite.image.id()))
        });
        sprites.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
        let images = self.app.world().resource::<Assets<Image>>();
        let name = |id| crate::bitmaps::header_name(images.get(id)?.data.as_deref()?);
        sprites.into_iter().filter_map(|(centre, id)| Some((centre, name(id)?))).collect()
    }

    /// Such as `010 smile 000`.
    pub fn header(&mut self) -> String {
        self.header_bitmaps().into_iter().map(|(_, name)| name).collect()
    }

    pub fn face_centre(&mut self) -> Vec2 {
        self.header_bitmaps().into_iter().find(|(_, name)| name.len() > 1).unwrap().0
    }

    /// The layer of the sprite sheet that shows a cell.
    pub fn layer(&mut self, column: u32, row: u32) -> u16 {
        let [columns, rows] = self.shape();
        let place = ((rows - 1 - row) * columns + column) as usize;
        self.all::<&TilemapChunkTileData, _>(|tiles| Some(tiles[place]?.tileset_index))[0]
    }

    /// The cells that the coach has lit, as column and row, row by row.
    pub fn lit(&mut self) -> Vec<[u16; 2]> {
        let (board, cell) = (self.board_area(), self.cell_size() as f32);
        let mut cells = self.all::<(&Sprite, &Transform), _>(|(sprite, place)| {
            let at = (Vec2::new(place.translation.x, -place.translation.y) - board.min) / cell;
            (sprite.custom_size == Some(Vec2::splat(cell))).then(|| at.as_u16vec2().to_array())
        });
        cells.sort_by_key(|&[column, row]| [row, column]);
        cells
    }

    /// Every text with its area, from the lowest layer to the top.
    pub fn labels(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world();
        let label = |&entity: &Entity| {
            let spans =
                world.get::<Children>(entity).into_iter().flatten().filter_map(|&span| world.get::<TextSpan>(span));
            let text = spans.fold(world.get::<Text>(entity)?.0.clone(), |text, span| text + &span.0);
            let (node, place) = (world.get::<ComputedNode>(entity)?, world.get::<UiGlobalTransform>(entity)?);
            (!text.is_empty()).then(|| (text, Rect::from_center_size(place.translation, node.size)))
        };
        world.resource::<bevy::ui::UiStack>().uinodes.iter().filter_map(label).collect()
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.labels().into_iter().map(|(text, _)| text).collect()
    }

    pub fn shows(&mut self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn area_of(&mut self, text: &str) -> Rect {
        let found = self.labels().into_iter().rfind(|(shown, _)| shown == text);
        found.unwrap_or_else(|| panic!("no {text:?} among {:?}", self.texts())).1
    }

    /// The ticked items of the menu at the end of `path`, which is closed again.
    pub fn ticked(&mut self, path: &[&str]) -> Vec<String> {
        self.choose(path);
        let texts = self.texts();
        self.keys(&vec![KeyCode::Escape; path.len()]);
        texts.windows(2).filter(|pair| pair[0] == "✓").map(|pair| pair[1].clone()).collect()
    }
}
