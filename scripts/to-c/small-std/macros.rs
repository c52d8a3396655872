//! The macros that the real `std` adds to those of `core` and `alloc`.

#[macro_export]
macro_rules! print {
    ($($argument:tt)*) => {
        $crate::io::stdout().print($crate::format_args!($($argument)*), "")
    };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($argument:tt)*) => {
        $crate::io::stdout().print($crate::format_args!($($argument)*), "\n")
    };
}

#[macro_export]
macro_rules! eprint {
    ($($argument:tt)*) => {
        $crate::io::stderr().print($crate::format_args!($($argument)*), "")
    };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($argument:tt)*) => {
        $crate::io::stderr().print($crate::format_args!($($argument)*), "\n")
    };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::eprintln!("[line {}]", $crate::line!()) };
    ($value:expr $(,)?) => {
        // A `match` keeps the expression's temporaries alive.
        match $value {
            value => {
                let text = $crate::stringify!($value);
                $crate::eprintln!("[line {}] {} = {:#?}", $crate::line!(), text, &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+) };
}

#[macro_export]
macro_rules! thread_local {
    () => {};
    (
        $(#[$attribute:meta])* $visibility:vis static $name:ident: $type:ty = $value:expr
        $(; $($rest:tt)*)?
    ) => {
        $(#[$attribute])*
        $visibility static $name: $crate::thread::LocalKey<$type> =
            $crate::thread::LocalKey::new(|| $value);
        $($crate::thread_local!($($rest)*);)?
    };
}
