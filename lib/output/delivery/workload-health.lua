local status, strategy = obj.status or {}, obj.spec.updateStrategy or {}
local wanted = obj.spec.replicas or status.desiredNumberScheduled or 0
local present = status.replicas or status.desiredNumberScheduled or 0
local updated = status.updatedReplicas or status.updatedNumberScheduled or 0
local available = status.availableReplicas or status.numberAvailable or 0
local held = (strategy.rollingUpdate or {}).partition or 0
local message = updated .. " of " .. wanted .. " pods are updated, and " .. available .. " available"
if obj.spec.paused then
  return { status = "Suspended", message = "It is paused" }
end
if status.observedGeneration ~= obj.metadata.generation then
  return { status = "Progressing", message = "Waiting for its controller" }
end
if strategy.type == "OnDelete"
  or (updated + held >= wanted and available >= wanted and present <= wanted)
  or (updated + 1 >= wanted and available + 1 >= wanted and updated + available > present) then
  return { status = "Healthy", message = message }
end
for _, condition in ipairs(status.conditions or {}) do
  if condition.reason == "ProgressDeadlineExceeded" then
    return { status = "Degraded", message = condition.message or "" }
  end
end
return { status = "Progressing", message = message }
