//! Days of the Gregorian calendar.

use std::fmt;
use std::str::FromStr;

use ladder_format::{Error, ErrorKind, Result, printable};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const SECONDS_A_DAY: i64 = 86_400;
/// Kiritimati, at UTC+14, is where each date begins.
const EARLIEST_ZONE: i64 = 14 * 3600;
/// 1970-01-01 and 9999-12-31, in days from 0001-01-01.
const UNIX_EPOCH: i64 = 719_162;
const LAST_DAY: i64 = 3_652_058;

/// A date from the year 1 to 9999, written `2027-01-04`.
///
/// ```
/// # use word_ladder_puzzle::Date;
/// let date: Date = "2028-02-28".parse()?;
/// assert_eq!(date.plus_days(2), Date::new(2028, 3, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    /// From 0001-01-01, which was a Monday.
    days: i64,
}

impl Date {
    /// The date, if there is such a one. Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let (year, day) = (i64::from(year), i64::from(day));
        let months = month_lengths(year);
        let (length, earlier) = months.get(..month as usize)?.split_last()?;
        let days = days_before(year) + earlier.iter().sum::<i64>() + day - 1;
        Self::from_days(days).filter(|_| (1..=*length).contains(&day))
    }

    /// The latest date anywhere on Earth, this many seconds after 1970 began in UTC. Players go by
    /// their own dates, so that is a calendar's *today*.
    ///
    /// ```
    /// # use word_ladder_puzzle::*;
    /// assert_eq!(Date::latest_at(7 * 86_400).days_since(Date::latest_at(0)), 7);
    /// ```
    pub fn latest_at(unix_seconds: u64) -> Self {
        let seconds = i64::try_from(unix_seconds).unwrap_or(i64::MAX).saturating_add(EARLIEST_ZONE);
        Self { days: LAST_DAY.min(UNIX_EPOCH + seconds / SECONDS_A_DAY) }
    }

    /// The date so many days later, or earlier if negative, unless its year is out of range.
    pub fn plus_days(self, days: i64) -> Option<Self> {
        Self::from_days(self.days.checked_add(days)?)
    }

    /// The days from `earlier` to this date.
    pub fn days_since(self, earlier: Self) -> i64 {
        self.days - earlier.days
    }

    /// From 0 for Monday.
    pub(crate) fn weekday(self) -> usize {
        (self.days % 7) as usize
    }

    /// A number that no other date has, and that is never 0.
    pub(crate) fn serial(self) -> u64 {
        self.days as u64 + 1
    }

    fn from_days(days: i64) -> Option<Self> {
        (0..=LAST_DAY).contains(&days).then_some(Self { days })
    }
}

fn days_before(year: i64) -> i64 {
    let years = year - 1;
    365 * years + years / 4 - years / 100 + years / 400
}

fn month_lengths(year: i64) -> [i64; 12] {
    let february = days_before(year + 1) - days_before(year) - 337;
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |digits: &str, width| {
            let is_plain = digits.len() == width && digits.bytes().all(|it| it.is_ascii_digit());
            digits.parse().ok().filter(|_| is_plain)
        };
        let date = || match text.split('-').collect::<Vec<_>>()[..] {
            [year, month, day] => Self::new(number(year, 4)?, number(month, 2)?, number(day, 2)?),
            _ => None,
        };
        date().ok_or_else(|| {
            let cause =
                format!("\"{:.40}\" is not a date; write it like 2027-01-04", printable(text));
            Error::new(ErrorKind::InvalidOptions, cause)
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut year = self.days / 366 + 1;
        while days_before(year + 1) <= self.days {
            year += 1;
        }
        let (mut month, mut day) = (0, self.days - days_before(year));
        while day >= month_lengths(year)[month] {
            day -= month_lengths(year)[month];
            month += 1;
        }
        write!(f, "{year:04}-{:02}-{:02}", month + 1, day + 1)
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_as_they_are_written() {
        let first = Date::new(1899, 1, 1).unwrap();
        for date in (0..75_000).filter_map(|days| first.plus_days(days)) {
            assert_eq!(date.to_string().parse::<Date>().unwrap(), date);
        }
        assert_eq!(first.plus_days(75_000).unwrap().to_string(), "2104-05-06");
        assert_eq!(Date::new(2030, 1, 7).unwrap().weekday(), 0);
        for text in
            ["2100-02-29", "2027-00-01", "2027-13-01", "2027-1-4", "0000-12-31", "+027-01-04"]
        {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }

    #[test]
    fn today_begins_at_ten_in_the_morning_utc_of_the_day_before() {
        assert_eq!(Date::latest_at(10 * 3600 - 1).to_string(), "1970-01-01");
        assert_eq!(Date::latest_at(10 * 3600).to_string(), "1970-01-02");
        assert_eq!(Date::latest_at(u64::MAX).to_string(), "9999-12-31");
    }
}
