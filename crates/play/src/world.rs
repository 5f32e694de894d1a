use asobiba_rules::Dice;

/// The time and chance, which the page or a test supplies.
pub struct World {
    /// Milliseconds since 1970.
    pub now: u64,
    /// Milliseconds since the visit began, by a clock that nobody can set.
    pub steady: u64,
    /// The date on the visitor's own calendar, in days since 1970-01-01.
    pub today: u16,
    pub dice: Chance,
}

/// Any [`Dice`] as one type, so that models need not be generic over them.
pub struct Chance(Box<dyn FnMut() -> u32>);

impl Chance {
    pub fn new(mut dice: impl Dice + 'static) -> Self {
        Self(Box::new(move || dice.roll()))
    }

    /// A name for a record, which no other device will draw. It fits a JavaScript number.
    pub fn id(&mut self) -> u64 {
        u64::from(self.roll()) << 21 | u64::from(self.roll() >> 11)
    }
}

impl Dice for Chance {
    fn roll(&mut self) -> u32 {
        self.0()
    }
}
