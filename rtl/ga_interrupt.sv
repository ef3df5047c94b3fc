// An interrupt every 52 lines, kept in step with VSYNC.
module ga_interrupt #(
  parameter int PixelsPerClock = 1
) (
  input  logic                      clk_i,
  input  logic                      rst_ni,
  input  logic [PixelsPerClock-1:0] hsync_end_i,
  input  logic [PixelsPerClock-1:0] resync_i,       // with the second HSYNC end after VSYNC rises
  input  logic                      acknowledge_i,
  input  logic                      clear_i,        // bit 4 of the mode and ROM register
  output logic                      int_no
);
  logic [5:0] count_q;
  logic request_q;

  assign int_no = !request_q;

  // Most clocks change nothing here. Variables of this block, unlike _d signals, cost a simulator nothing in them.
  always_ff @(posedge clk_i or negedge rst_ni) begin : step
    logic [5:0] count;
    logic request;

    if (!rst_ni) begin
      count_q   <= 6'd0;
      request_q <= 1'b0;
    end else if (hsync_end_i != '0 || acknowledge_i || clear_i) begin
      count   = count_q;
      request = request_q;
      for (int lane = 0; lane < PixelsPerClock; lane++) begin
        if (hsync_end_i[lane]) begin
          request = request || (resync_i[lane] ? count >= 6'd31 : count == 6'd51);
          count   = resync_i[lane] || count == 6'd51 ? 6'd0 : count + 6'd1;
        end
      end
      // Clearing bit 5 keeps the next interrupt at least 20 lines from a late acknowledge.
      if (acknowledge_i) count[5] = 1'b0;
      count_q   <= clear_i ? 6'd0 : count;
      request_q <= request && !acknowledge_i && !clear_i;
    end
  end
endmodule
