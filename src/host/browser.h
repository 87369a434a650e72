#pragma once

#include <string>

namespace shadekiln {

/// Starts the program in $BROWSER, or else the desktop's own browser, which then outlives us.
/// If there is none, nothing happens.
void openInBrowser(const std::string& address);

}  // namespace shadekiln
