//! Chooses the vector instructions at run time.
//!
//! The scan is written once, in plain Rust, and inlined into one function per instruction set.

use std::{fmt, sync::LazyLock};

use super::Scan;

/// A set of vector instructions that this processor has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct VectorPath(Instructions);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// What every processor of the build's target has: SSE2 on x86-64 and NEON on AArch64.
    Portable,
}

impl VectorPath {
    /// Every path that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let extended = {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
            let avx512 = avx2 && has!("avx512f") && has!("avx512vl") && has!("fma") && has!("f16c");
            [avx512.then_some(Instructions::Avx512), avx2.then_some(Instructions::Avx2)]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let extended: [Option<Instructions>; 0] = [];
        extended.into_iter().flatten().chain([Instructions::Portable]).map(Self)
    }

    /// The path that queries take.
    pub fn fastest() -> Self {
        static FASTEST: LazyLock<VectorPath> =
            LazyLock::new(|| VectorPath::available().next().unwrap_or(VectorPath(Instructions::Portable)));
        *FASTEST
    }

    #[allow(unsafe_code, reason = "calling code built for an instruction set has no safe form")]
    pub(super) fn run(self, scan: &mut Scan<'_>) {
        match self.0 {
            // SAFETY: only `available` makes this value, after detecting every feature that `avx512` enables.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { avx512(scan) },
            // SAFETY: likewise for `avx2`.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { avx2(scan) },
            Instructions::Portable => portable(scan),
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
fn avx512(scan: &mut Scan<'_>) {
    scan.run();
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn avx2(scan: &mut Scan<'_>) {
    scan.run();
}

#[inline(never)]
fn portable(scan: &mut Scan<'_>) {
    scan.run();
}

impl fmt::Display for VectorPath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            Instructions::Portable if cfg!(target_arch = "aarch64") => "neon",
            Instructions::Portable => "portable",
        })
    }
}
