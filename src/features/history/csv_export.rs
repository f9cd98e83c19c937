//! The history for a spreadsheet.

use bevy::prelude::*;
use csv::{QuoteStyle, Terminator, WriterBuilder};
use minefield::FirstClick;

use crate::{
    app::PlatformRequest,
    board::Outcome,
    game::{
        player_name::PlayerName,
        results::{GameResult, History, Records},
    },
    storage::write_game_id,
};

/// Without a byte-order mark, Excel misreads a Chinese name.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// How the table of every release begins.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const TABLE_START: &str = "\u{feff}ended,player,columns,rows,mines,";
const COLUMNS: [&str; 25] = [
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
    "id",
    "mode",
    "first_click",
    "bbbv_per_second",
    "ioe",
    "rank",
    "assisted",
    "imported",
    "shape",
];
/// A spreadsheet that does not split on commas takes no notice of our quotes, and starts a cell after any of these.
const OTHER_SEPARATORS: [char; 4] = [';', '\t', '\r', '\n'];
const IN_MEMORY: &str = "memory takes any row of the right length";

pub(crate) fn export_history(
    history: Res<History>,
    records: Res<Records>,
    name: Res<PlayerName>,
    mut commands: Commands,
) {
    let bytes = write_history_table(&history, &records, &name);
    commands.trigger(PlatformRequest::SaveFile { name: "minesweeper-history.csv".into(), bytes });
}

pub(crate) fn write_history_table(history: &History, records: &Records, player: &PlayerName) -> Vec<u8> {
    // The name is the only text of a player's, and the only cell that is quoted.
    let player = text_cell(player);
    let mut table = WriterBuilder::new()
        .quote_style(QuoteStyle::Never)
        .terminator(Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.into());
    table.write_record(COLUMNS).expect(IN_MEMORY);
    history
        .games_by_date()
        .into_iter()
        .for_each(|game| table.write_record(cells_of_game(game, records, &player)).expect(IN_MEMORY));
    table.into_inner().expect(IN_MEMORY)
}

/// Whether a table has a column or a game that a new one would lack. One that cannot be read may have.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn holds_more(table: impl std::io::Read, history: &History) -> bool {
    let mut table = csv::Reader::from_reader(table);
    let Ok(headings) = table.headers().cloned() else { return true };
    let id_column = headings.iter().position(|heading| heading == "id");
    let is_known = |id: &str| crate::storage::read_game_id(id).is_some_and(|id| history.has_game(id));
    // A table of 0.1.0 has no ids, so only the number of its games can be compared.
    let games = history.games().count();
    let is_kept = |(place, row): (usize, csv::Result<csv::StringRecord>)| {
        row.is_ok_and(|row| id_column.map_or(place < games, |column| is_known(&row[column])))
    };
    !(headings.iter().all(|heading| COLUMNS.contains(&heading)) && table.records().enumerate().all(is_kept))
}

fn cells_of_game(game: &GameResult, records: &Records, player: &str) -> impl Iterator<Item = String> {
    let result = match game.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Abandoned => "abandoned",
    };
    let first_click = match game.mode.first_click(game.rules) {
        FirstClick::Opening => "opening",
        FirstClick::Safe => "safe",
    };
    let ratio = |ratio: Option<f64>| ratio.map(|ratio| format!("{ratio:.3}")).unwrap_or_default();
    let tally = game.tally.map(|tally| tally.numbers().map(|number| number.to_string()));
    [
        if game.is_dated() { format!("{:.3}", game.ended) } else { String::new() },
        game.imported.map_or(player.into(), |imported| text_cell(&imported.player)),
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
    .chain([
        write_game_id(game.id),
        game.mode.export_name(),
        first_click.into(),
        ratio(game.speed()),
        ratio(game.ioe()),
        records.rank(game).map(|rank| rank.to_string()).unwrap_or_default(),
        game.rules.assists.any().to_string(),
        game.imported.is_some().to_string(),
        game.size.neighbourhood().to_string(),
    ])
}

/// Quotes the text. A spreadsheet takes a cell that starts with a symbol or a digit for a formula, a number or a
/// date, so such a text gets an apostrophe too, and so does each part that a spreadsheet could cut from it.
fn text_cell(text: &str) -> String {
    let guard = |part: &str| if part.starts_with(char::is_alphabetic) { "" } else { "'" };
    let mut guarded: String = text.split_inclusive(OTHER_SEPARATORS).flat_map(|part| [guard(part), part]).collect();
    if text.ends_with(OTHER_SEPARATORS) {
        // The closing quote would otherwise open a cell that swallows the next row.
        guarded.push('\'');
    }
    let mut cell = WriterBuilder::new().quote_style(QuoteStyle::Always).from_writer(Vec::new());
    cell.write_record([guarded]).expect(IN_MEMORY);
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

    #[test]
    fn no_part_is_a_formula_where_a_spreadsheet_splits_on_a_semicolon_or_a_tab() {
        let cells = ["a;=1+1;", "a\t@x", "a\n-2", "a;\"=1", ";;+1", "Ada;Bob"].map(super::text_cell);
        assert_eq!(cells, ["\"a;'=1+1;'\"", "\"a\t'@x\"", "\"a\n'-2\"", r#""a;'""=1""#, "\"';';'+1\"", "\"Ada;Bob\""]);
    }
}
