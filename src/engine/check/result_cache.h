#pragma once

#include <functional>

#include "engine/check/premises.h"
#include "engine/check/variant_plan.h"

namespace shadekiln::check {

struct CheckWork {
    std::function<ProgramResult()> compile;
    /// Brings the findings of a kept result up to date after an edit elsewhere in the program's
    /// file. False if it cannot.
    std::function<bool(ProgramResult&)> restate;
};

/// What the job's cache has for these variants of its program, if the premises of that still hold.
/// Or else the result of `compile`, which is kept with the premises that it has noted.
ProgramResult rememberResult(const ProgramJob& job, KeywordSets sets,
                             std::span<const Choice> choices, Premises& premises,
                             const CheckWork& work);

}  // namespace shadekiln::check
