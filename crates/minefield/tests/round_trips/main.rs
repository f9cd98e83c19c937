//! An export reads back as the same game, and passes for no better one in other programs.

mod labels;
mod player;
mod random_games;

use minefield::replay::{self, Format, Replay};

const FORMATS: [Format; 2] = [Format::Evf, Format::Rawvf];

fn read_back(game: &Replay, format: Format) -> Replay {
    replay::read(format, &replay::write(format, game).unwrap()).unwrap()
}

/// Reads the export as a program does that knows none of our own keys.
fn read_elsewhere(game: &Replay, format: Format) -> Replay {
    let mut file = replay::write(format, game).unwrap();
    for key in ["PausedMode:", "FirstClick:", "NoGuessGrade:", "LooseChords:", "ExtraClicks:"] {
        while let Some(start) = file.windows(key.len()).position(|bytes| bytes == key.as_bytes()) {
            file[start] = b'_';
        }
    }
    replay::read(format, &file).unwrap()
}
