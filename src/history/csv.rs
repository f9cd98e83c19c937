//! The history for a spreadsheet.

use bevy::prelude::*;

use super::History;
use crate::{
    actions::Action,
    files::SaveFile,
    records::{GameResult, Mode, Outcome},
    settings::Settings,
};

/// With a byte-order mark, without which Excel misreads a Chinese name.
const HEADER: &str = "\u{feff}ended,player,columns,rows,mines,no_guess,daily,result,practice,paused,time_ms,bbbv,solved_bbbv,left,right,double\r\n";

pub(super) fn export(action: On<Action>, history: Res<History>, settings: Res<Settings>, mut commands: Commands) {
    if *action == Action::ExportHistory {
        let player = text_cell(&settings.name);
        let text = history.games().fold(HEADER.to_owned(), |text, game| text + &row(game, &player));
        commands.trigger(SaveFile { name: "minesweeper-history.csv".into(), bytes: text.into_bytes() });
    }
}

fn row(game: &GameResult, player: &str) -> String {
    let GameResult { ended, size, practice, paused, time, .. } = game;
    let (columns, rows, mines, no_guess) = (size.columns(), size.rows(), size.mines(), game.mode != Mode::Ordinary);
    let daily = game.daily.map(|date| date.to_string()).unwrap_or_default();
    let result = match game.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Abandoned => "abandoned",
    };
    let tally = game.tally.map_or(",,,,".into(), |tally| tally.numbers().map(|number| number.to_string()).join(","));
    format!(
        "{ended:.3},{player},{columns},{rows},{mines},{no_guess},{daily},{result},{practice},{paused},{time},{tally}\r\n"
    )
}

/// A spreadsheet takes a cell that starts with a sign or a digit for a formula, a number or a date.
fn text_cell(text: &str) -> String {
    let guard = if text.starts_with(|first: char| !first.is_alphabetic()) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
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
