//! Finding moves and flips and multiplying whole numbers, the innermost work of every search, for each kind of processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod last_flips;
mod portable;
mod rays;
#[cfg(target_arch = "wasm32")]
mod simd128;
#[cfg(test)]
mod tests;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub use last_flips::count_last_flips;
pub use portable::Portable;
pub use rays::{NEIGHBOURS, RAYS};
#[cfg(target_arch = "wasm32")]
pub use simd128::Simd128;

use super::board::Board;

/// How many numbers are multiplied at once.
pub const WIDTH: usize = 32;

pub trait Kernel: Copy + Send + Sync {
    fn moves(self, board: Board) -> u64;

    /// What a disc on an empty square would flip.
    fn flips(self, board: Board, square: u32) -> u64;

    /// Each product over 2¹⁵, to the nearest. No pair may be both `i16::MIN`.
    fn fractions(self, these: [i16; WIDTH], those: [i16; WIDTH]) -> [i16; WIDTH];

    /// Each sum, with the pair's products by its two weights. It wraps round.
    fn plus_products(
        self,
        sums: [i32; WIDTH],
        pair: [i16; 2],
        weights: &[[i16; 2]; WIDTH],
    ) -> [i32; WIDTH];

    /// Starts bringing it into the cache, where there is a way to.
    #[inline(always)]
    fn prefetch<T>(self, _place: &T) {}

    /// Runs `work` in a function of its own, compiled for this kernel's instructions. Only code inlined
    /// into that function gets them, which is why the hot paths are marked `#[inline(always)]`.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// Evaluates the expression with the fastest kernel that this processor has.
macro_rules! with_kernel {
    ($kernel:ident => $work:expr) => {{
        use $crate::othello::kernel;
        #[cfg(target_arch = "x86_64")]
        let result = match kernel::Avx2::detect() {
            Some($kernel) => $work,
            None => {
                let $kernel = kernel::Portable;
                $work
            }
        };
        #[cfg(target_arch = "wasm32")]
        let $kernel = kernel::Simd128;
        #[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
        let $kernel = kernel::Portable;
        #[cfg(not(target_arch = "x86_64"))]
        let result = $work;
        result
    }};
}

/// Wraps a function's body in [`Kernel::run`].
macro_rules! compiled_for {
    ($kernel:expr, $body:block) => {
        $kernel.run(
            #[inline(always)]
            move || $body,
        )
    };
}

pub(super) use {compiled_for, with_kernel};
