if ((obj.spec or {}).syncPolicy or {}).automated == nil then
  return { status = "Healthy", message = "It syncs only on request" }
end
local status = obj.status or {}
local operation = status.operationState or {}
local synced = (status.sync or {}).status == "Synced"
if not synced and (operation.phase == "Failed" or operation.phase == "Error") then
  return { status = "Degraded", message = operation.message or "" }
end
for _, condition in ipairs(status.conditions or {}) do
  if condition.type == "ComparisonError" or condition.type == "InvalidSpecError" then
    return { status = "Degraded", message = condition.message or "" }
  end
end
if status.health == nil or not (synced or operation.phase == "Succeeded") then
  return { status = "Progressing", message = "Waiting for a sync" }
end
return { status = status.health.status, message = status.health.message or "" }
