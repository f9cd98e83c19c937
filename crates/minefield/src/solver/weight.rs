//! Counts of layouts, which outgrow `f64` on a large board.

use std::{
    iter::Sum,
    ops::{Add, AddAssign, Mul},
};

use rand::{Rng, rngs::ChaCha8Rng};

/// The base of the exponent. It is 2 to the 500th, so that the product of two mantissas is finite.
const BASE: f64 = f64::from_bits((1023 + 500) << 52);

/// The number `mantissa` × [`BASE`] to the power `exponent`, where the mantissa is 0 or in `1..BASE`.
///
/// It is never subtracted and cannot underflow. So although it is rounded, it is zero exactly when the count is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weight {
    mantissa: f64,
    exponent: i32,
}

impl Weight {
    /// The first `count` powers of the base, starting with 1.
    pub(super) fn powers(base: f64, count: usize) -> Vec<Self> {
        std::iter::successors(Some(Self::ONE), |&power| Some(power * base)).take(count).collect()
    }
    pub(super) const ZERO: Self = Self { mantissa: 0.0, exponent: 0 };
    pub(super) const ONE: Self = Self { mantissa: 1.0, exponent: 0 };

    fn new(mantissa: f64, exponent: i32) -> Self {
        if mantissa >= BASE {
            Self { mantissa: mantissa / BASE, exponent: exponent + 1 }
        } else if mantissa < 1.0 && mantissa > 0.0 {
            Self { mantissa: mantissa * BASE, exponent: exponent - 1 }
        } else {
            Self { mantissa, exponent }
        }
    }

    /// The number of ways to put `mines` into `cells`, which must be at least as many.
    pub(super) fn choose(cells: usize, mines: usize) -> Self {
        (0..mines.min(cells - mines)).fold(Self::ONE, |ways, laid| ways * ((cells - laid) as f64 / (laid + 1) as f64))
    }

    /// Picks the place of one of the weights, in proportion to them. It is never that of a zero, so not all may be zero.
    pub(super) fn pick(weights: impl Iterator<Item = Self> + Clone, rng: &mut ChaCha8Rng) -> usize {
        let (total, mut left) = (weights.clone().sum(), (rng.next_u64() >> 11) as f64 / (1u64 << 53) as f64);
        let mut picked = 0;
        for (place, weight) in weights.enumerate().filter(|(_, weight)| !weight.is_zero()) {
            (picked, left) = (place, left - weight.divided_by(total));
            if left < 0.0 {
                break;
            }
        }
        picked
    }

    pub(super) fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// The quotient as an `f64`, which is 0 or infinite where it is out of range.
    pub(super) fn divided_by(self, divisor: Self) -> f64 {
        let quotient = self.mantissa / divisor.mantissa;
        match self.exponent - divisor.exponent {
            _ if self.is_zero() => 0.0,
            ..-1 => 0.0,
            -1 => quotient / BASE,
            0 => quotient,
            1 => quotient * BASE,
            2.. => f64::INFINITY,
        }
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match self.exponent - other.exponent {
            0 => Self::new(self.mantissa + other.mantissa, self.exponent),
            _ if self.is_zero() => other,
            _ if other.is_zero() => self,
            ..-1 => other,
            -1 => Self::new(self.mantissa / BASE + other.mantissa, other.exponent),
            1 => Self::new(self.mantissa + other.mantissa / BASE, self.exponent),
            2.. => self,
        }
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::ZERO, Add::add)
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Mul<f64> for Weight {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.mantissa * factor, self.exponent)
    }
}
