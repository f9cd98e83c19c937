//! Logs that no game writes, but that a damaged store or backup can hold.

use minefield::{
    formats::log,
    replay::{Format, Replay, Standing, WriteError},
    *,
};

const EXPORTS: [Format; 2] = [Format::Evf, Format::Rawvf];

/// The board `.*..*.`, on which each safe cell takes a click.
fn layout() -> Layout {
    Layout::new(Size::new(6, 1, 2).unwrap(), [Cell::new(1, 0), Cell::new(4, 0)]).unwrap()
}

fn click(time: Millis, column: u16) -> [Entry; 2] {
    let point = Cell::new(column, 0).centre();
    [Pointer::LeftPress, Pointer::LeftRelease].map(|button| Entry::new(time, Event::Pointer(button, point)))
}

fn won_with_clicks_at(times: [Millis; 4]) -> Replay {
    let mut log: Vec<Entry> =
        times.into_iter().zip([0, 2, 3, 5]).flat_map(|(time, column)| click(time, column)).collect();
    log.insert(2, Entry::new(times[0], Event::MinesLaid(layout())));
    Replay::new(layout(), log, Standing::Standard)
}

#[test]
fn a_game_too_long_for_a_file_is_refused() {
    let mut long_lead_in = won_with_clicks_at([Millis::MAX; 4]);
    long_lead_in.log[0].time = 0;
    let long_games = [1 << 32, 1 << 63, Millis::MAX].map(|end| won_with_clicks_at([0, 1, 2, end]));
    for replay in long_games.into_iter().chain([long_lead_in]) {
        assert_eq!(
            EXPORTS.map(|format| replay::write(format, &replay).err()),
            [const { Some(WriteError::TooLong) }; 2]
        );
    }
}

#[test]
fn an_export_keeps_the_result_and_time_when_the_clock_runs_backwards() {
    for times in [[100, 900, 300, 500], [100, 200, 300, 0], [100, Millis::MAX, 0, 500]] {
        let replay = won_with_clicks_at(times);
        for format in EXPORTS {
            let again = replay::read(format, &replay::write(format, &replay).unwrap()).unwrap().statistics();
            assert_eq!((again.phase, again.time), (Phase::Won, replay.statistics().time), "{times:?}, {format:?}");
        }
    }
}

#[test]
fn a_log_with_a_second_layout_is_refused() {
    let (size, laid) = (layout().size(), Entry::new(0, Event::MinesLaid(layout())));
    assert_eq!(log::read(size, &log::write(size, &[laid.clone(), laid])), None);
}
