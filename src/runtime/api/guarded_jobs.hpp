// Wraps the game's job system, and catches what it throws.
#pragma once

#include "runtime/api/guarded.hpp"
#include "skulk/jobs.hpp"

namespace skulk {

class GuardedJobs final : public JobSystem {
 public:
  /// `thrown` gets the first error.
  GuardedJobs(JobSystem& jobs, Status& thrown) : jobs_(jobs), thrown_(thrown) {}

  void run(std::uint32_t count, Job job, void* context) override {
    try {
      jobs_.run(count, job, context);
    } catch (const std::bad_alloc&) {
      throw;  // It may be from the job itself, which then cannot be finished.
    } catch (...) {
      if (thrown_) thrown_ = thrown_by("the game's job system");
      // Any one job takes all the work that is left, so the tick ends as it would have.
      job(context, 0);
    }
  }

 private:
  JobSystem& jobs_;
  Status& thrown_;
};

}  // namespace skulk
