#pragma once

#include <functional>
#include <vector>

#include "host/cache/digest.h"

namespace shadekiln::device {

/// Stands for what a surface holds: the digest of all that it was made of.
using Contents = cache::Digest;

/// One layer of a target, or all its smaller levels.
struct Place {
    Contents held;    ///< What is in it now.
    Contents wanted;  ///< What it has after the steps that wait.
};

/// Steps that wait until their results are asked for, when only the necessary ones run. A target
/// that is lent out many times in a frame keeps only its last contents, so it takes all the steps
/// to tell which of the earlier ones are needed.
class WorkList {
public:
    struct Output {
        Place* place = nullptr;
        Contents contents;
        bool isKept = true;  ///< If false, nothing may count on the place afterwards.
    };
    struct Step {
        std::vector<Place*> inputs;
        std::vector<Output> outputs;
        std::function<void()> run;
    };

    void add(Step step);
    /// Leaves in each place what is wanted there.
    void run();

private:
    std::vector<Step> steps_;
};

}  // namespace shadekiln::device
