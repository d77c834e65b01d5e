// A recording is refused, or plays and seeks.
#include "runtime/save/recording.hpp"

#include "worlds.hpp"

SKULK_FUZZ_TARGET(recording) {
  using namespace skulk;
  bool is_small = true;
  const Bytes bytes = fuzz::sealed(fuzz::bytes_in(input), [&is_small](const Block& block) {
    Bytes payload(block.payload.begin(), block.payload.end());
    if (recording::Keyframe keyframe; block.type == recording::keyframe && from_bytes(payload, keyframe)) {
      keyframe.save = fuzz::sealed(keyframe.save);
      payload = to_bytes(keyframe);
    } else if (block.type == recording::pack) {
      payload = fuzz::sealed(block.payload);
      const Result<Pack> pack = Pack::load(payload);
      is_small = is_small && (!pack || fuzz::is_small(*pack));
    }
    return payload;
  });
  if (!is_small) return;
  Result<Replay> replay = Replay::load(bytes);
  if (!replay || replay->last_tick() - replay->first_tick() > 200 || !replay->verify()) return;
  if (replay->seek(replay->last_tick())) fuzz::look_at(replay->world());
}
