//! The history for a spreadsheet.

use bevy::prelude::*;
use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::{
    app::PlatformRequest,
    board::Outcome,
    features::{
        player_name::PlayerName,
        results::{GameResult, History},
    },
};

/// Without a byte-order mark, Excel misreads a Chinese name.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 16] = [
    "ended",
    "player",
    "columns",
    "rows",
    "mines",
    "no_guess",
    "daily",
    "result",
    "practice",
    "paused",
    "time_ms",
    "bbbv",
    "solved_bbbv",
    "left",
    "right",
    "double",
];
const IN_MEMORY: &str = "memory takes any row of the right length";

pub(crate) fn export_history(history: Res<History>, name: Res<PlayerName>, mut commands: Commands) {
    let bytes = write_table(history.games(), &name);
    commands.trigger(PlatformRequest::SaveFile { name: "minesweeper-history.csv".into(), bytes });
}

fn write_table<'a>(games: impl Iterator<Item = &'a GameResult>, player: &str) -> Vec<u8> {
    // The name is the only text of a player's, and the only cell that is quoted.
    let player = text_cell(player);
    let mut table = WriterBuilder::new()
        .quote_style(QuoteStyle::Never)
        .terminator(Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.into());
    table.write_record(COLUMNS).expect(IN_MEMORY);
    games.for_each(|game| table.write_record(cells_of_game(game, &player)).expect(IN_MEMORY));
    table.into_inner().expect(IN_MEMORY)
}

fn cells_of_game(game: &GameResult, player: &str) -> impl Iterator<Item = String> {
    let result = match game.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Abandoned => "abandoned",
    };
    let tally = game.tally.map(|tally| tally.numbers().map(|number| number.to_string()));
    [
        format!("{:.3}", game.ended),
        player.into(),
        game.size.columns().to_string(),
        game.size.rows().to_string(),
        game.size.mines().to_string(),
        game.mode.needs_no_guess().to_string(),
        game.mode.date().map(|date| date.to_string()).unwrap_or_default(),
        result.into(),
        game.practice.to_string(),
        game.paused.to_string(),
        game.time.to_string(),
    ]
    .into_iter()
    .chain(tally.unwrap_or_default())
}

/// Quotes the text. A spreadsheet takes a cell that starts with a symbol or a digit for a formula, a number or a
/// date, so such a text gets an apostrophe too.
fn text_cell(text: &str) -> String {
    let guard = if text.starts_with(|first: char| !first.is_alphabetic()) { "'" } else { "" };
    let mut cell = WriterBuilder::new().quote_style(QuoteStyle::Always).from_writer(Vec::new());
    cell.write_record([format!("{guard}{text}")]).expect(IN_MEMORY);
    String::from_utf8_lossy(&cell.into_inner().expect(IN_MEMORY)).trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_stays_text() {
        let cells = ["Ada", "扫雷", "=1+1", "-2", "@x", "007", "a\",b", ""].map(super::text_cell);
        assert_eq!(
            cells,
            [r#""Ada""#, r#""扫雷""#, r#""'=1+1""#, r#""'-2""#, r#""'@x""#, r#""'007""#, r#""a"",b""#, r#""""#]
        );
    }
}
