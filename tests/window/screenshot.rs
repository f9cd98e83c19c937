//! Reads the game off a picture, by comparing it pixel for pixel with the bitmaps in `assets`.

use std::fs;

use bevy::{
    image::{ImageFormat, ImageType},
    prelude::*,
};

const TILES: [(&str, char); 6] =
    [("covered", 'H'), ("pressed", '_'), ("flag", 'F'), ("mine", '*'), ("mine-exploded", '!'), ("flag-wrong", 'X')];

#[derive(PartialEq)]
pub struct Picture {
    pub size: UVec2,
    rgba: Vec<u8>,
}

/// Where the board is in the window.
#[derive(Clone, Copy, Debug)]
pub struct BoardPlace {
    pub corner: UVec2,
    pub zoom: u32,
}

impl BoardPlace {
    pub fn cell(self, column: u32, row: u32) -> UVec2 {
        self.corner + UVec2::new(column, row) * 16 * self.zoom
    }
}

impl Picture {
    pub fn decode(bitmap: &[u8]) -> Self {
        let bmp = ImageType::Format(ImageFormat::Bmp);
        let image = Image::from_buffer(bitmap, bmp, default(), true, default(), default()).unwrap();
        Self { size: image.size(), rgba: image.data.unwrap() }
    }

    fn asset(name: &str) -> Self {
        Self::decode(&fs::read(format!("assets/{name}.bmp")).unwrap())
    }

    pub fn pixel(&self, at: UVec2) -> Option<&[u8]> {
        at.cmplt(self.size).all().then(|| &self.rgba[4 * (at.y * self.size.x + at.x) as usize..][..3])
    }

    fn places(size: UVec2) -> impl Iterator<Item = UVec2> {
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| UVec2::new(x, y)))
    }

    fn has_at(&self, part: &Self, corner: UVec2, zoom: u32) -> bool {
        Self::places(part.size * zoom).all(|at| self.pixel(corner + at) == part.pixel(at / zoom))
    }

    pub fn find(&self, asset: &str, zoom: u32) -> Option<UVec2> {
        let part = Self::asset(asset);
        Self::places(self.size).find(|&corner| self.has_at(&part, corner, zoom))
    }

    /// The top left cell must be covered.
    pub fn find_board(&self) -> Option<BoardPlace> {
        (1..=6).find_map(|zoom| Some(BoardPlace { corner: self.find("tiles/covered", zoom)?, zoom }))
    }

    /// A word for each row, as far as there are exact tiles.
    pub fn tiles(&self, board: BoardPlace) -> String {
        let numbers = ('0'..='8').map(|digit| (format!("open-{digit}"), digit));
        let named = TILES.into_iter().map(|(name, sign)| (name.to_owned(), sign)).chain(numbers);
        let tiles: Vec<_> = named.map(|(name, sign)| (Self::asset(&format!("tiles/{name}")), sign)).collect();
        let sign = |at| tiles.iter().find(|(tile, _)| self.has_at(tile, at, board.zoom)).map(|&(_, sign)| sign);
        let rows = (0..).map(|row| (0..).map_while(|column| sign(board.cell(column, row))).collect::<String>());
        rows.take_while(|row| !row.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// Nothing else in the classic theme has the pale yellow of a card.
    pub fn has_card(&self) -> bool {
        self.rgba.chunks(4).any(|rgba| rgba[..3] == [0xFF, 0xFF, 0xE1])
    }

    /// The rival's bar is a long run of the brown that the classic theme has for records.
    pub fn has_race(&self) -> bool {
        self.rgba.windows(24).step_by(4).any(|run| run.chunks(4).all(|rgba| rgba[..3] == [0x8A, 0x52, 0x00]))
    }

    /// Nothing else in the game has the gold of the star beside "New Record".
    pub fn says_new_record(&self) -> bool {
        self.rgba.chunks(4).any(|rgba| rgba[0] > 245 && rgba[1].abs_diff(232) < 8 && rgba[2].abs_diff(77) < 12)
    }

    /// The cells that have some of a colour, as column and row.
    pub fn cells_with(&self, board: BoardPlace, colour: [u8; 3]) -> Vec<[u32; 2]> {
        let on_board = |at: &UVec2| at.cmpge(board.corner).all() && self.pixel(*at) == Some(&colour);
        let cells =
            Self::places(self.size).filter(on_board).map(|at| ((at - board.corner) / (16 * board.zoom)).to_array());
        cells.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// The pixels of the open dialog.
    pub fn dialog(&self) -> Option<Vec<u8>> {
        let is_caption = |at: &UVec2| self.pixel(*at) == Some(&[0x0A, 0x58, 0xE0]);
        let frame = Self::places(self.size)
            .filter(is_caption)
            .map(|at| URect::from_corners(at, at))
            .reduce(|a, b| a.union(b))?;
        // The rounded corners show the game behind.
        let inside = frame.inflate(-6);
        Some(Self::places(inside.size()).flat_map(|at| self.pixel(inside.min + at).unwrap()).copied().collect())
    }
}
