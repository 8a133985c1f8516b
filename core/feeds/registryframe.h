#pragma once

#include "core/api/values/rejection.h"

/// A producer that uses a schema registry puts the schema's id in front of each Kafka message.
namespace fenhao::registry {

/// The JSON inside the frame. A message with no frame, or with anything else inside, is returned as it is.
std::string_view unframed(std::string_view message);

/// Gives the true cause, if a message was rejected because it is Avro or Protobuf in a frame.
void explain(std::string_view message, Rejection &rejection);

} // namespace fenhao::registry
