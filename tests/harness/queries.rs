//! What there is to see and hear.

use bevy::{
    a11y::AccessibilityNode,
    ecs::entity::EntityHashSet,
    prelude::*,
    sprite_render::{TilemapChunk, TilemapChunkTileData},
};
use bevy_input_focus::InputFocus;
use minefield::{Cell, Size};
use minesweeper::{Board, CellIndex, CellSprite, GameState, OnScreen};

use super::{Player, header};

/// A sign for each layer of the sprite sheet: `_` pressed, `¿` a pressed `?`, `!` exploded, `X` a wrong flag;
/// a small digit is dimmed; in the overlay, `s` safe, `m` a mine and `%` in between.
const TILE_SIGNS: &str = "012345678H_F?¿*!X₁₂₃₄₅₆₇₈sm";

/// The signs of the numbers above 8, each followed by its dimmed one.
const HIGH_SIGNS: &str = "9₉AaBbCc";

/// A cell of a board that no tile map draws, or a copy of one.
#[derive(Clone)]
pub struct DrawnCell {
    pub cell: Cell,
    pub is_copy: bool,
    pub layer: u16,
    pub area: Rect,
    pub image: Handle<Image>,
}

pub struct Label {
    pub text: String,
    pub area: Rect,
    /// Where the text can show. It is the window, or a part of that which scrolls.
    pub clip: Rect,
}

impl Player {
    /// The cells of a board that is not on screen are left out.
    pub fn all<Data: bevy::ecs::query::ReadOnlyQueryData, T>(
        &mut self,
        mut pick: impl FnMut(Data::Item<'_, '_>) -> Option<T>,
    ) -> Vec<T> {
        let world = self.app.world_mut();
        let mut other_boards = world.query_filtered::<&CellIndex, Without<OnScreen>>();
        let hidden: EntityHashSet = other_boards.iter(world).flat_map(|cells| cells.iter().copied()).collect();
        let mut query = world.query::<(Entity, Data)>();
        query.iter(world).filter(|(entity, _)| !hidden.contains(entity)).filter_map(|(_, data)| pick(data)).collect()
    }

    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub fn state(&self) -> GameState {
        *self.app.world().resource::<State<GameState>>().get()
    }

    pub fn size(&mut self) -> Size {
        self.all::<(&Board, &OnScreen), _>(|(board, _)| Some(board.size()))[0]
    }

    /// Row by row, with each cell's copies after it.
    pub fn drawn_cells(&mut self) -> Vec<DrawnCell> {
        let mut cells = self.all::<(&CellSprite, &Sprite, &GlobalTransform), _>(|(shown, sprite, place)| {
            let area = Rect::from_center_size(place.translation().xy() * Vec2::new(1.0, -1.0), sprite.custom_size?);
            let (layer, image) = (shown.layer()?, sprite.image.clone());
            Some(DrawnCell { cell: shown.cell, is_copy: shown.is_copy, layer, area, image })
        });
        cells.sort_by_key(|drawn| (drawn.cell.row, drawn.cell.column, drawn.is_copy));
        cells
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

    /// Counted from the tile map's corner, which is the board's unless that is panned.
    pub fn middle_of(&mut self, column: u16, row: u16) -> Vec2 {
        if let Some(drawn) = self.drawn_cells().iter().find(|drawn| drawn.cell == Cell::new(column, row)) {
            return drawn.area.center();
        }
        self.board_area().min + (Vec2::new(column.into(), row.into()) + 0.5) * self.cell_size() as f32
    }

    /// The columns and rows of the tile map.
    pub fn shape(&mut self) -> [u32; 2] {
        self.all::<&TilemapChunk, _>(|map| Some(map.chunk_size.to_array()))[0]
    }

    /// A word for each row.
    pub fn tiles(&mut self) -> String {
        let signs: Vec<char> = TILE_SIGNS.chars().chain(['%'; 198]).chain(HIGH_SIGNS.chars()).collect();
        let mut drawn = self.drawn_cells();
        if !drawn.is_empty() {
            // A tiny window may show nothing but the rim of a board that wraps.
            drawn.retain(|drawn| !drawn.is_copy);
            let word = |row: &[DrawnCell]| String::from_iter(row.iter().map(|drawn| signs[usize::from(drawn.layer)]));
            return Vec::from_iter(drawn.chunk_by(|one, other| one.cell.row == other.cell.row).map(word)).join(" ");
        }
        let columns = self.shape()[0] as usize;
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
        let name = |id| header::name(images.get(id)?.data.as_deref()?);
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
        self.clipped_labels().into_iter().map(|label| (label.text, label.area)).collect()
    }

    pub fn clipped_labels(&mut self) -> Vec<Label> {
        let window = Rect::from_corners(Vec2::ZERO, self.window().physical_size().as_vec2());
        let world = self.app.world();
        let label = |&entity: &Entity| {
            let spans =
                world.get::<Children>(entity).into_iter().flatten().filter_map(|&span| world.get::<TextSpan>(span));
            let text = spans.fold(world.get::<Text>(entity)?.0.clone(), |text, span| text + &span.0);
            let (node, place) = (world.get::<ComputedNode>(entity)?, world.get::<UiGlobalTransform>(entity)?);
            let clip = world.get::<CalculatedClip>(entity).map_or(window, |clip| clip.clip.intersect(window));
            (!text.is_empty()).then(|| Label { text, area: Rect::from_center_size(place.translation, node.size), clip })
        };
        world.resource::<bevy::ui::UiStack>().uinodes.iter().filter_map(label).collect()
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.labels().into_iter().map(|(text, _)| text).collect()
    }

    /// A line of a proof is a text for each word, and its ringed digits are no texts at all.
    pub fn shows(&mut self, part: &str) -> bool {
        self.texts().join(" ").contains(part)
    }

    #[track_caller]
    pub fn assert_shows(&mut self, parts: &[&str]) {
        for part in parts {
            assert!(self.shows(part), "no {part:?} among {:?}", self.texts());
        }
    }

    #[track_caller]
    pub fn area_of(&mut self, text: &str) -> Rect {
        let found = self.labels().into_iter().rfind(|(shown, _)| shown == text);
        found.unwrap_or_else(|| panic!("no {text:?} among {:?}", self.texts())).1
    }

    /// The signs at the ends of a list's rows, from the top.
    pub fn play_signs(&mut self) -> Vec<Vec2> {
        let sign =
            |(name, place): (&Name, &UiGlobalTransform)| (name.as_str() == "Play sign").then_some(place.translation);
        let mut signs = self.all::<(&Name, &UiGlobalTransform), _>(sign);
        signs.sort_by(|one, other| one.y.total_cmp(&other.y));
        signs
    }

    pub fn watch_last_row(&mut self) {
        let sign = self.play_signs().pop().unwrap();
        self.point_at_pixel(Vec2::splat(-50.0));
        self.click_pixel(sign);
    }

    pub fn clip_of(&mut self, text: &str) -> Rect {
        self.clipped_labels().into_iter().rfind(|label| label.text == text).unwrap().clip
    }

    /// The controls of a page of the settings that are on or have a value, as a screen reader names them.
    pub fn settings(&mut self, page: &str) -> Vec<String> {
        self.choose(&["Options", "Settings...", page]);
        let mut chosen = Vec::new();
        while self.focus()[1] != "OK" {
            self.keys(&[KeyCode::Tab]);
            let spoken = self.focus().remove(1);
            chosen.extend(
                spoken.split_once(", on,").or(spoken.split_once(", opens a list")).map(|(name, _)| name.to_owned()),
            );
        }
        self.keys(&[KeyCode::Escape]);
        chosen
    }

    /// The ticked items of the menu at the end of `path`, which is closed again.
    pub fn ticked(&mut self, path: &[&str]) -> Vec<String> {
        self.choose(path);
        let texts = self.texts();
        self.keys(&vec![KeyCode::Escape; path.len()]);
        texts.windows(2).filter(|pair| pair[0] == "✓").map(|pair| pair[1].clone()).collect()
    }

    /// What a screen reader has in focus: the container's label, and then the part's.
    pub fn focus(&self) -> Vec<String> {
        let world = self.app.world();
        let focused = world.resource::<InputFocus>().get().unwrap();
        let path = world.get::<ChildOf>(focused).map(ChildOf::parent).into_iter().chain([focused]);
        path.map(|node| world.get::<AccessibilityNode>(node).unwrap().label().unwrap().to_owned()).collect()
    }

    /// The latest announcement.
    pub fn news(&mut self) -> String {
        self.all::<&AccessibilityNode, _>(|node| node.live().and(node.label()).map(str::to_owned)).concat()
    }
}
