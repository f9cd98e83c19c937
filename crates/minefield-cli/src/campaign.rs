//! `minefield campaign`: the boards of the campaign.

use std::fmt;

use minefield::{Seen, campaign::Stage};
use serde::Serialize;

use crate::{
    failure::Failure,
    output::{Coordinates, Output, rows_of},
};

pub(crate) fn run(output: Output) -> Result<(), Failure> {
    Ok(Stage::all().try_for_each(|stage| output.print(&CampaignBoard::of(stage)))?)
}

#[derive(Serialize)]
struct CampaignBoard {
    number: usize,
    size: String,
    rows: Vec<String>,
    open: Vec<Coordinates>,
    rating: u32,
}

impl CampaignBoard {
    fn of(stage: Stage) -> Self {
        let board = stage.board();
        let size = board.layout().size();
        let open = size.cells().filter(|&cell| board.position().get(cell) != Seen::Covered);
        Self {
            number: stage.number(),
            size: size.to_string(),
            rows: rows_of(board.layout()),
            open: open.map(Coordinates::from).collect(),
            rating: stage.rating(),
        }
    }
}

impl fmt::Display for CampaignBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "board {}, {}, rating {}\nopen", self.number, self.size, self.rating)?;
        self.open.iter().try_for_each(|cell| write!(f, " {cell}"))?;
        writeln!(f, "\n{}", self.rows.join("\n"))
    }
}
