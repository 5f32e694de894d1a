//! A limit for each minute. The library's own earns nothing back while events are less than a second apart.

use std::time::{Duration, Instant};

pub struct Allowance {
    most: u32,
    used: u32,
    minute_began: Instant,
}

impl Allowance {
    pub fn new(most: u32) -> Self {
        Self {
            most,
            used: 0,
            minute_began: Instant::now(),
        }
    }

    /// Says whether one more is allowed.
    pub fn take(&mut self, now: Instant) -> bool {
        if now - self.minute_began >= Duration::from_secs(60) {
            (self.minute_began, self.used) = (now, 0);
        }
        self.used += 1;
        self.used <= self.most
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusals(apart_ms: u64) -> usize {
        let (mut allowance, start) = (Allowance::new(600), Instant::now());
        (0..600_000 / apart_ms)
            .filter(|event| !allowance.take(start + Duration::from_millis(event * apart_ms)))
            .count()
    }

    #[test]
    fn only_a_pace_over_the_limit_is_refused_however_long_it_lasts() {
        assert_eq!(refusals(125), 0);
        assert_eq!(refusals(50), 6000);
    }
}
