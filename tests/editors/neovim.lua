-- Drives Neovim as a user would, and writes what it saw to seen.json.
local function drive()
  assert(vim.wait(30000, function() return #vim.diagnostic.get(0) > 0 end), "no diagnostic came")
  local found = vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })[1]
  local seen = { code = found.code, line = found.lnum, column = found.col }

  vim.cmd("%s/%typo/%b/")
  assert(vim.wait(30000, function() return #vim.diagnostic.get(0) == 0 end), "the error stayed")

  local tick = vim.b.changedtick
  vim.fn.search("arith.addi")
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action) return action.title == "arith-to-spirv: this arith.addi" end,
  })
  assert(vim.wait(30000, function() return vim.b.changedtick > tick end), "nothing was lowered")
  vim.cmd.write()
  vim.fn.writefile({ vim.json.encode(seen) }, "seen.json")
end

vim.schedule(function()
  local passed, reason = pcall(drive)
  io.stderr:write(reason or "")
  vim.cmd(passed and "quitall!" or "cquit")
end)
