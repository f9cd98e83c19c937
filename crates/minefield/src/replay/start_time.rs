//! When a recorded game was played.

use jiff::{Timestamp, civil::DateTime, tz::Offset};

/// The moment at which a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartTime {
    /// The milliseconds since the start of 1970.
    pub millis: i64,
    /// Whether they are by the player's own clock, in a time zone that the file does not name. Otherwise they are by
    /// UTC.
    pub is_local: bool,
}

/// No replay is older than the game. Files without a date have 0 or some such value in its place.
const YEARS: std::ops::Range<i16> = 1990..3000;

impl StartTime {
    /// A moment in Unix milliseconds. It is `None` outside the years 1990 to 2999.
    pub fn utc(millis: i64) -> Option<Self> {
        let year = Offset::UTC.to_datetime(Timestamp::from_millisecond(millis).ok()?).year();
        YEARS.contains(&year).then_some(Self { millis, is_local: false })
    }

    pub(super) fn local(time: DateTime) -> Option<Self> {
        Self::utc(Offset::UTC.to_timestamp(time).ok()?.as_millisecond()).map(|start| Self { is_local: true, ..start })
    }

    /// Reads any form that the programs use: ISO 8601, Arbiter's, or Unix seconds, milliseconds or microseconds.
    pub(super) fn parse(text: &[u8]) -> Option<Self> {
        let text = str::from_utf8(text).ok()?.trim();
        if let Ok(number) = text.parse::<i64>() {
            return [number.saturating_mul(1000), number, number / 1000].into_iter().find_map(Self::utc);
        }
        match (text.parse::<Timestamp>(), text.parse::<DateTime>()) {
            (Ok(moment), _) => Self::utc(moment.as_millisecond()),
            (_, Ok(time)) => Self::local(time),
            _ => Self::parse_arbiters(text),
        }
    }

    /// The form is `day.month.year.hour:minute:second:fraction`. The fraction's last three digits are milliseconds.
    fn parse_arbiters(text: &str) -> Option<Self> {
        let numbers: Vec<i16> = text.split(['.', ':']).map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [day, month, year, hour, minute, second, fraction] = numbers[..] else { return None };
        let [month, day, hour, minute, second] =
            [month, day, hour, minute, second].map(|part| part.try_into().unwrap_or(-1));
        Self::local(DateTime::new(year, month, day, hour, minute, second, i32::from(fraction % 1000) * 1_000_000).ok()?)
    }

    /// The form of ISO 8601, which ends in `Z` unless the time is local.
    pub(super) fn to_text(self) -> String {
        let time = Offset::UTC.to_datetime(Timestamp::from_millisecond(self.millis).unwrap_or_default());
        format!("{time}{}", if self.is_local { "" } else { "Z" })
    }
}
