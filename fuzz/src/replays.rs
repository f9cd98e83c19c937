//! Fuzzes the readers of replay files and of our own logs. The first byte picks the format, and `scripts/fuzz` relies
//! on the order of the formats. After them come our logs, one for each neighbourhood.

#![no_main]

use minefield::{
    Cell, Event, FirstClick, Layout, Millis, Neighbourhood, Phase, Size,
    formats::log,
    replay::{self, Format, Replay, Standing, WriteError},
};

const FORMATS: [Format; 5] = [Format::Avf, Format::Rmv, Format::Mvf, Format::Evf, Format::Rawvf];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, file)) = input.split_first() else { return };
    let replay = match usize::from(choice).checked_sub(FORMATS.len()) {
        None => replay::read(FORMATS[usize::from(choice)], file).ok(),
        Some(place) => Neighbourhood::all().nth(place).and_then(|neighbourhood| read_log(file, neighbourhood)),
    };
    if let Some(replay) = replay {
        check(&replay);
    }
});

/// Reads a log. A log does not hold its board's size, so the input starts with the columns, the rows and two bytes for
/// the number of mines.
fn read_log(file: &[u8], neighbourhood: Neighbourhood) -> Option<Replay> {
    let (&[columns, rows, high, low], bytes) = file.split_first_chunk()?;
    let size = Size::new(columns.into(), rows.into(), u16::from_be_bytes([high, low]).into()).ok()?;
    let size = size.with_neighbourhood(neighbourhood).ok()?;
    let entries = log::read(size, bytes)?;
    let laid = entries.iter().find_map(|entry| match &entry.event {
        Event::MinesLaid(layout) => Some(layout.clone()),
        _ => None,
    });
    let layout = laid.unwrap_or_else(|| Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), 0));
    Some(Replay::new(layout, entries, Standing::Standard))
}

fn check(replay: &Replay) {
    let size = replay.layout.size();
    assert_eq!(log::read(size, &log::write(size, &replay.log)).as_ref(), Some(&replay.log));

    let game = replay.statistics();
    assert!(game.solved_bbbv <= game.bbbv);
    assert!(game.phase != Phase::Won || game.solved_bbbv == game.bbbv);

    for format in [Format::Evf, Format::Rawvf] {
        let file = match replay::write(format, replay) {
            Err(WriteError::TooBig | WriteError::TooLong) => continue,
            Err(WriteError::NotPlain(_)) if !size.is_plain() => continue,
            written => written.expect("both formats are written"),
        };
        let again = replay::read(format, &file).expect("an export can be read");
        assert_eq!(again.layout, replay.layout, "{format:?}");
        assert_eq!(outcome(&again), outcome(replay), "{format:?}");
    }
}

/// Returns what an export promises to keep: the result, the time and the solved 3BV.
fn outcome(replay: &Replay) -> (Option<Phase>, Millis, u32) {
    let game = replay.statistics();
    (game.phase.is_over().then_some(game.phase), game.time, game.solved_bbbv)
}
