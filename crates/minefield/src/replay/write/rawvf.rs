//! Writes RAWVF, the text format.

use super::export::{Export, PROGRAM, VERSION, kind_index};
use crate::{Cell, Point, Size, replay::recording::RAWVF_NAMES};

pub(super) fn write(export: &Export) -> String {
    let size = export.layout.size();
    let level = match size {
        Size::RANKED_BEGINNER => "Beginner",
        Size::INTERMEDIATE => "Intermediate",
        Size::EXPERT => "Expert",
        _ => "Custom",
    };

    let mut lines = vec![
        "RawVF_Version: Rev6.1".to_owned(),
        format!("Program: {PROGRAM}"),
        format!("Version: {VERSION}"),
        format!("Player: {}", export.player),
        format!("Level: {level}"),
        format!("Width: {}", size.columns()),
        format!("Height: {}", size.rows()),
        format!("Mines: {}", size.mines()),
        "Marks: Off".to_owned(),
        format!("Time: {}", seconds(export.statistics.time as i64)),
        format!("BBBV: {}", export.statistics.bbbv),
    ];
    lines.extend(export.started.map(|start| format!("Timestamp: {}", start.to_text())));
    lines.extend(export.converted_from.as_ref().map(|program| format!("ConvertedFrom: {program}")));
    lines.extend(export.label.header_lines());
    lines.extend(export.notes.lines());
    lines.push("Board:".to_owned());
    let symbol = |column, row| if export.layout.is_mine(Cell::new(column, row)) { '*' } else { '0' };
    lines.extend((0..size.rows()).map(|row| (0..size.columns()).map(|column| symbol(column, row)).collect::<String>()));
    lines.push("Events:".to_owned());
    lines.extend(export.inputs.iter().map(|input| {
        let Point { x, y } = input.at;
        let [column, row] = [x, y].map(|units| units / Point::PER_CELL + 1);
        format!("{} {} {column} {row} ({x} {y})", seconds(input.time), RAWVF_NAMES[kind_index(input)])
    }));
    lines.join("\n") + "\n"
}

fn seconds(millis: i64) -> String {
    format!("{}{}.{:03}", if millis < 0 { "-" } else { "" }, millis.abs() / 1000, millis.abs() % 1000)
}
