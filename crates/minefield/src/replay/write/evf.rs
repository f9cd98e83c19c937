//! Writes EVF, version 4.

use super::{
    error::WriteError,
    export::{Export, PROGRAM, VERSION, kind_index},
};
use crate::{
    Phase, Point,
    replay::{
        evf_flags::{CONVERTED, FAIR, NO_FLAGS, WON},
        standing::Standing,
    },
};

const WAIT: u8 = 255;

pub(super) fn write(export: &Export) -> Result<Vec<u8>, WriteError> {
    let Export { layout, statistics, .. } = export;
    let size = layout.size();
    let side = |cells: u16| u8::try_from(cells).map_err(|_| WriteError::TooBig);

    // The flag "official" is never set, because nothing here can vouch for how a game was played.
    let won = if statistics.phase == Phase::Won { WON } else { 0 };
    let fair = if won == WON && export.label < Standing::Known { FAIR } else { 0 };
    let no_flags = if statistics.clicks.right == 0 { NO_FLAGS } else { 0 };
    let converted = if export.converted_from.is_some() { CONVERTED } else { 0 };

    let mut file = vec![4, won | fair | no_flags | converted, 0, side(size.rows())?, side(size.columns())?];
    file.extend((size.mines() as u16).to_be_bytes());
    file.push(Point::PER_CELL as u8);
    file.extend(export.label.number().to_be_bytes());
    file.extend((statistics.bbbv as u16).to_be_bytes());
    file.extend((statistics.time as u32).to_be_bytes());
    // The country is unknown. The format has no room for a local time, which is therefore written as if it were UTC.
    file.extend(b"XX");
    for since_start in [0, statistics.time as i64] {
        let millis = export.started.map_or(0, |start| start.millis.saturating_add(since_start));
        file.extend(millis.saturating_mul(1000).to_be_bytes());
    }
    // A converted file names the first program, then the converter, and then the encoding of the player's name.
    file.extend(match &export.converted_from {
        Some(first) => format!("{first}\0{PROGRAM} {VERSION}\0utf-8\0").into_bytes(),
        None => format!("{PROGRAM} {VERSION}\0").into_bytes(),
    });
    // The name is followed by two empty ids and an empty device id.
    file.extend(format!("{}\0\0\0\0\0", export.player).bytes());

    let mut bitmap = vec![0; size.area().div_ceil(8)];
    layout.mines().map(|mine| size.index(mine)).for_each(|index| bitmap[index / 8] |= 0x80 >> (index % 8));
    file.extend(bitmap);
    // Our notes are the names of metrics that never get a value.
    let notes = export.notes.lines();
    file.extend(u16::try_from(notes.len()).map_err(|_| WriteError::TooBig)?.to_be_bytes());
    file.extend(notes.iter().flat_map(|note| note.bytes().chain([0])));
    write_events(export, &mut file);
    // These bytes end the events, and say that there is no checksum.
    file.extend([0; 3]);
    Ok(file)
}

fn write_events(export: &Export, file: &mut Vec<u8>) {
    let (mut time, mut at) = (export.inputs.first().map_or(0, |first| first.time), Point::new(0, 0));
    for input in &export.inputs {
        while input.time - time > u8::MAX.into() {
            let wait = u16::try_from(input.time - time).unwrap_or(u16::MAX);
            file.push(WAIT);
            file.extend(wait.to_be_bytes());
            time += i64::from(wait);
        }
        file.extend([kind_index(input) as u8 + 1, (input.time - time) as u8]);
        file.extend([input.at.x - at.x, input.at.y - at.y].into_iter().flat_map(|step| (step as i16).to_be_bytes()));
        (time, at) = (input.time, input.at);
    }
}
