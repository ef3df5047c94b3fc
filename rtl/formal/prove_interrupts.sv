// Whatever VSYNC and the Z80 do, interrupts are at least 32 lines apart. Left alone, they are exactly 52.
module prove_interrupts (
  input logic clk_i,
  input logic hsync_end_i,
  input logic resync_i,
  input logic acknowledge_i,
  input logic clear_i
);
  logic rst_n = 1'b0;
  logic int_n, was_int_n_q, disturbed_q, raised;
  logic [6:0] lines_q, lines;

  ga_interrupt u_interrupt (
    .clk_i, .rst_ni(rst_n), .hsync_end_i, .resync_i(resync_i && hsync_end_i), .acknowledge_i, .clear_i, .int_no(int_n)
  );

  assign raised = was_int_n_q && !int_n;
  assign lines  = raised ? 7'd0 : lines_q;

  always_ff @(posedge clk_i) begin
    rst_n       <= 1'b1;
    was_int_n_q <= int_n || !rst_n;
    if (!rst_n) begin
      lines_q     <= 7'd0;
      disturbed_q <= 1'b0;
    end else begin
      lines_q <= lines + 7'(hsync_end_i && !(&lines));
      // An acknowledge is in time if it comes within 32 lines, and only for a request.
      disturbed_q <= (disturbed_q && !raised) || clear_i || (resync_i && hsync_end_i) ||
                     (!int_n && lines >= 7'd31) || (acknowledge_i && int_n);
      if (raised) assert (lines_q >= 7'd32);
      if (!disturbed_q) assert (raised ? lines_q == 7'd52 : lines_q < 7'd52);
    end
  end
endmodule
