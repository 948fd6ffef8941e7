#pragma once

// C libraries differ in these functions of Lua's `math`. Each is computed here to about 75 bits and
// then rounded, so it gives the double nearest to the true value for all but about one argument in
// a million. A good C library aims at the same, so scripts get plain Lua's results.
//
// These results are part of a seed's sequence, and must never change. That rules out a system's
// library, whose last bits may change with its version.
namespace drought::script::portable {

double exp(double x);
double log(double x);
double log2(double x);
double log10(double x);
double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan2(double y, double x);

}  // namespace drought::script::portable
